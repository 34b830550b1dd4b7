package schema

import (
	"time"

	"edgaretl/etl/table"
)

var masterTables = []*table.Schema{
	table.Of[MasterCompany](), table.Of[MasterPerson](), table.Of[Binding](), table.Of[Review](), table.Of[StewardDecision](),
	table.Of[Proposal](), table.Of[Refusal](),
	table.Of[matchRecord](), table.Of[pendingRecord](), table.Of[matchKey](), table.Of[matchSite](), table.Of[crowdedSite](),
	table.Of[matchDay](),
}

// MasterCompany is a real company.
type MasterCompany struct {
	_        struct{} `table:"master_companies" doc:"One row per real company that EDGAR knows or a filing names."`
	MasterID string   `doc:"Its strongest identifier: cik:320193, lei:…, crd:…, or company:… with a company_id. See master_aliases for absorbed ones."`
	CIK      table.ID `doc:"Its CIK."`
	LEI      string   `doc:"Its LEI."`
	MasterFields
	Jurisdiction       string `doc:"Where it is organised, as an EDGAR place code."`
	JurisdictionSource string `doc:"Where the jurisdiction comes from."`
}

// MasterPerson is a real person.
type MasterPerson struct {
	_        struct{} `table:"master_persons" doc:"One row per real person that EDGAR knows or a filing names."`
	MasterID string   `doc:"The strongest identifier: cik:1214156, person-crd:…, or person:… with a person_id. See master_aliases for absorbed ones."`
	CIK      table.ID `doc:"The person's CIK."`
	MasterFields
}

// MasterFields are the fields that both kinds of master have.
type MasterFields struct {
	CRD            table.ID `doc:"The FINRA CRD number."`
	Name           string   `doc:"The name, as its source spells it."`
	Street1        string   `doc:"First street line. The whole address comes from one source."`
	Street2        string   `doc:"Second street line."`
	City           string   `doc:"City."`
	StateOrCountry string   `doc:"EDGAR place code."`
	PostalCode     string   `doc:"Postal code."`
	Phone          string   `doc:"Phone number in E.164 form."`
	NameSource     string   `doc:"Where the name comes from: decision:N, submissions:CIK, gleif:LEI, or filing:ACCESSION:POSITION for a row of roles."`
	AddressSource  string   `doc:"Where the address comes from."`
	PhoneSource    string   `doc:"Where the phone number comes from."`
}

// Binding ties a source record to its master.
type Binding struct {
	_        struct{} `table:"bindings" doc:"One row per source record: the master that it belongs to, and why."`
	MasterID string   `doc:"The row in master_companies or master_persons."`
	Source   string   `doc:"The record's table: entities, persons, companies or gleif_entities."`
	RecordID table.ID `doc:"Its cik, person_id, company_id or record_id there. Unique across all four."`
	OwnID    string   `doc:"The master ID that the record's own identifiers give it."`
	Rule     string   `doc:"The last rule that moved the record, or the identifier that it states; self if neither."`
	Evidence string   `doc:"What the rules that moved it saw, in order."`
}

// Review is a match that the rules left to a steward.
type Review struct {
	_          struct{} `table:"review_queue" doc:"One row per master that may be the same as another, and was left unmerged. Settle it with master merge or master split."`
	MasterID   string   `doc:"The master."`
	Rule       string   `doc:"The strongest rule that found a candidate."`
	Reason     string   `doc:"Why that rule did not bind it."`
	Candidates []string `doc:"Up to five master IDs or LEIs that it may be."`
}

// StewardDecision is a line of the steward's journal.
type StewardDecision struct {
	_          struct{}  `table:"steward_decisions" doc:"One row per line of decisions.jsonl, from which this table is derived."`
	DecisionID int64     `doc:"Its number."`
	DecidedAt  time.Time `doc:"When it was made."`
	Action     string    `doc:"merge, split, set or undo."`
	A          string    `doc:"The first party: cik:N, lei:LEI or filing:ACCESSION:POSITION."`
	B          string    `doc:"The second party of a merge or split."`
	Field      string    `doc:"The field that is set."`
	Value      string    `doc:"Its value."`
	Undoes     table.ID  `doc:"The decision that is undone."`
	Reason     string    `doc:"The steward's reason."`
	InForce    bool      `doc:"It is neither undone nor replaced by a later decision on the same pair or field."`
}

// Proposal is a batch of effects.
type Proposal struct {
	_             struct{} `table:"match_proposals" doc:"One row per mastering batch. It holds the hash of its effects, which wait in state/plan.parquet until their plan is applied."`
	BatchID       int64    `doc:"Its number."`
	FirstPosition int64    `doc:"The position of its first effect in its plan, from 0. It names its file."`
	Records       int64    `doc:"How many effects it has."`
	Bytes         int64    `doc:"Their size: the bytes of their values as text."`
	EffectsSHA256 string   `doc:"The hash of their Parquet file, in hexadecimal."`
	Status        string   `doc:"proposed, applied, or refused because its plan's effects no longer had their hash."`
	Target        string   `doc:"The table that it changes; NULL for a batch made under format 1."`
}

// Refusal is an effect that no batch could hold.
type Refusal struct {
	_        struct{} `table:"match_refusals" json:"-" doc:"One row per record that is over --batch-bytes and waits for a run with a larger bound."`
	Target   string   `json:"table" doc:"The table that it belongs in."`
	MasterID string   `json:"master_id" doc:"Its master."`
	Bytes    int64    `json:"bytes" doc:"Its size."`
}

// The tables below are mastering's index: they tell which records a change can affect.

type matchRecord struct {
	_           struct{} `table:"match_records" doc:"One row per record that a decision names, as mastering last saw it. Internal."`
	RecordID    int64    `doc:"The record."`
	Fingerprint int64    `doc:"A hash of its decisions."`
}

type pendingRecord struct {
	_        struct{} `table:"match_pending" doc:"One row per changed filer, per party with changed roles, and per change to gleif_entities, that mastering has yet to see. Internal."`
	RecordID int64    `doc:"The record."`
}

type matchKey struct {
	_        struct{} `table:"match_keys" doc:"One row per source record and key by which a rule can reach it. It leaves out the LEIs that share no key with EDGAR. Internal."`
	RecordID int64    `doc:"The record."`
	MatchKey int64    `doc:"A hash of an identifier, a company's name, a person's name at a place, or a decision."`
}

type matchSite struct {
	_        struct{} `table:"match_sites" doc:"One row per record from EDGAR and street address. Internal."`
	RecordID int64    `doc:"The record."`
	SiteID   int64    `doc:"A hash of the street and postal code."`
	Occupant int64    `doc:"The record's CIK, or else a hash of its name."`
}

type crowdedSite struct {
	_      struct{} `table:"match_crowded_sites" doc:"One row per street address in match_sites that too many parties use for it to be evidence. Internal."`
	SiteID int64    `doc:"The address, as in match_sites."`
}

type matchDay struct {
	_          struct{}   `table:"match_days" doc:"One row per filing date whose roles mastering has seen, unless some were deleted since. Internal."`
	FilingDate table.Date `doc:"The day."`
	Roles      int64      `doc:"How many rows of roles it had."`
}
