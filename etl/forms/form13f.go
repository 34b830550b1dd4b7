package forms

import (
	"regexp"
	"strings"

	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Form 13F lists an investment manager's US equity holdings each quarter. The
// cover and the information table are separate documents; a notice has no table.
var form13F = &Family{
	Name:        "13f",
	Version:     1,
	Types:       []string{"13F-HR", "13F-HR/A", "13F-NT", "13F-NT/A"},
	Fetch:       WholeSubmission,
	Documents:   []any{cover13F{}, informationTable{}},
	Attachments: []string{"INFORMATION TABLE"},
}

type cover13F struct {
	_ struct{} `table:"covers_13f" from:"edgarSubmission" doc:"One row per Form 13F: its cover and summary pages, and what its information table adds up to."`
	Filed
	Form           string     `from:"headerData/submissionType" doc:"13F-HR for a holdings report or 13F-NT for a notice, with /A for an amendment."`
	ManagerCIK     table.ID   `from:"headerData/filerInfo/filer/credentials/cik" doc:"The manager that files it."`
	PeriodOfReport table.Date `from:"headerData/filerInfo/periodOfReport" doc:"The end of the quarter, as EDGAR lists it."`

	coverPage13F   `from:"formData/coverPage"`
	summaryPage13F `from:"formData/summaryPage"`
	tableTotals13F

	SignerName           string     `from:"formData/signatureBlock/name" doc:"Who signs for the manager."`
	SignerTitle          string     `from:"formData/signatureBlock/title" doc:"The signer's title."`
	SignerPhone          string     `from:"formData/signatureBlock/phone" doc:"The signer's phone."`
	Signature            string     `from:"formData/signatureBlock/signature" doc:"The signature as typed."`
	SignedCity           string     `from:"formData/signatureBlock/city" doc:"The city where it was signed."`
	SignedStateOrCountry string     `from:"formData/signatureBlock/stateOrCountry" doc:"The EDGAR place code of that city."`
	SignatureDate        table.Date `from:"formData/signatureBlock/signatureDate" doc:"The date signed."`

	FilerFileNumber string     `from:"headerData/filerInfo/filer/fileNumber" doc:"The file number sent with a confirming copy."`
	IsDeNovoRequest table.Bool `from:"headerData/filerInfo/denovoRequest" doc:"It renews a request for confidential treatment."`
	envelope

	OtherManagers xmlbind.Rows[otherManager13F] `from:"formData/coverPage/otherManagersInfo/otherManager|formData/summaryPage/otherManagers2Info/otherManager2"`
}

type coverPage13F struct {
	QuarterEnd    table.Date `from:"reportCalendarOrQuarter" doc:"The end of the quarter, as the cover states it."`
	ReportType    string     `from:"reportType" doc:"13F HOLDINGS REPORT; 13F NOTICE if others report all the holdings; 13F COMBINATION REPORT if others report some."`
	ManagerName   string     `from:"filingManager/name" doc:"The manager's name."`
	Manager       Address    `from:"filingManager/address" col:"manager_" doc:"The manager's address."`
	FileNumber    string     `from:"form13FFileNumber" doc:"The manager's Form 13F file number, such as 028-04545."`
	CRD           table.ID   `from:"crdNumber" doc:"The manager's FINRA CRD number."`
	SECFileNumber string     `from:"secFileNumber" doc:"The manager's other SEC file number, such as an adviser's 801- number."`

	IsAmendment              table.Bool `from:"isAmendment" doc:"The box for an amendment is ticked."`
	AmendmentNumber          table.Int  `from:"amendmentNo" doc:"The amendment's number for this quarter."`
	AmendmentType            string     `from:"amendmentInfo/amendmentType" doc:"RESTATEMENT replaces the quarter's report; NEW HOLDINGS adds to it."`
	ConfidentialityEnded     table.Bool `from:"amendmentInfo/confDeniedExpired" doc:"It adds holdings whose confidential treatment was denied or has expired."`
	ConfidentialityEndDate   table.Date `from:"amendmentInfo/dateDeniedExpired" doc:"When that happened."`
	ConfidentialityEndReason string     `from:"amendmentInfo/reasonForNonConfidentiality" doc:"Denied or expired."`
	ConfidentialReportDate   table.Date `from:"amendmentInfo/dateReported" doc:"When those holdings were reported in confidence."`

	HasAdditionalInformation table.Bool `from:"provideInfoForInstruction5" doc:"The manager adds a note under Special Instruction 5."`
	AdditionalInformation    string     `from:"additionalInformation" doc:"That note."`
}

type summaryPage13F struct {
	IncludedManagers    table.Int      `from:"otherIncludedManagersCount" doc:"How many other managers' holdings it includes."`
	StatedLines         table.Int      `from:"tableEntryTotal" doc:"The number of lines in the information table, as the summary page states it."`
	StatedValue         table.Decimal0 `from:"tableValueTotal" doc:"The table's total value, as the summary page states it, in the unit of value_as_filed."`
	OmitsConfidentially table.Bool     `from:"isConfidentialOmitted" doc:"Some holdings are left out and filed in confidence."`
}

// tableTotals13F is measured while the table streams by, so that no view has to scan holdings for it.
type tableTotals13F struct {
	TableLines         table.Int      `doc:"The number of lines in holdings_13f; NULL without an information table."`
	TableValue         table.Decimal0 `doc:"The sum of their value_as_filed."`
	PricedStocks       table.Int      `doc:"How many different stocks in the table have shares and a value, leaving out options, warrants, rights and debt."`
	StocksUnderOne     table.Int      `doc:"How many of those have a value_as_filed below 1 a share, as nearly all do when values are in thousands."`
	IsTableMissing     bool           `doc:"It is a holdings report, and was stored without an information table in XML."`
	DisagreesWithTable bool           `doc:"The stated number of lines or total value differs from the table's own."`
}

func (c *cover13F) finish(f *filing) {
	c.tableTotals13F = scratch[tally13F](f).totals
	if c.TableLines.Valid {
		c.DisagreesWithTable = c.StatedLines != c.TableLines || c.StatedValue != c.TableValue
	} else {
		c.IsTableMissing = c.Form == "13F-HR" || c.Form == "13F-HR/A"
	}
	f.addParty(party{
		relation: "manager", name: edgarName(c.ManagerName), cik: c.ManagerCIK, crd: c.CRD, address: c.Manager.filed(), isSubject: true,
	})
	f.addParty(party{relation: "signer", name: typedName(c.SignerName), titles: titles(c.SignerTitle)})
}

type otherManager13F struct {
	_ struct{} `table:"other_managers_13f" doc:"One row per other manager named on a Form 13F."`
	Line
	IsIncluded     bool      `doc:"True if this report includes that manager's holdings; false if that manager reports holdings for the filer."`
	SequenceNumber table.Int `from:"sequenceNumber" doc:"The number by which holdings_13f.other_managers refers to an included manager."`
	managerIDs13F  `from:".|otherManager"`
}

type managerIDs13F struct {
	Name          string   `from:"name" doc:"The manager's name."`
	CIK           table.ID `from:"cik" doc:"Its CIK."`
	FileNumber    string   `from:"form13FFileNumber" doc:"Its Form 13F file number, as typed."`
	CRD           table.ID `from:"crdNumber" doc:"Its FINRA CRD number."`
	SECFileNumber string   `from:"secFileNumber" doc:"Its other SEC file number."`
}

func (m *otherManager13F) finish(f *filing) {
	relation := "reporting-manager"
	if m.IsIncluded = f.at.Element == "otherManager2"; m.IsIncluded {
		relation = "included-manager"
	}
	f.addParty(party{relation: relation, name: typedName(m.Name), cik: m.CIK, crd: m.CRD})
}

type informationTable struct {
	_        struct{}                 `from:"informationTable"`
	Holdings xmlbind.Rows[holding13F] `from:"infoTable"`
}

type holding13F struct {
	_ struct{} `table:"holdings_13f" doc:"One row per line of a 13F information table, amended or not. See positions_13f for sums."`
	Line
	IssuerName    string         `from:"nameOfIssuer" doc:"The issuer, as typed."`
	ClassTitle    string         `from:"titleOfClass" doc:"The class of security, such as COM."`
	CUSIP         string         `doc:"The security's CUSIP, in capitals; for an option, usually that of the underlying."`
	CUSIPAsFiled  string         `from:"cusip" doc:"The CUSIP as typed, which may be in lower case."`
	FIGI          string         `from:"figi" doc:"Its share class FIGI."`
	ValueAsFiled  table.Decimal0 `from:"value" doc:"Market value: due in thousands of USD if filed before 2023-01-03, and in USD since."`
	Shares        table.Decimal0 `from:"shrsOrPrnAmt/sshPrnamt" doc:"The number of shares, or the principal amount."`
	AmountType    string         `from:"shrsOrPrnAmt/sshPrnamtType" doc:"SH for shares, PRN for a principal amount."`
	PutCall       string         `from:"putCall" doc:"Put or Call for an option, whose shares and value are those of the underlying."`
	Discretion    string         `from:"investmentDiscretion" doc:"Investment discretion: SOLE, DFND (shared, defined) or OTR (shared, other)."`
	OtherManagers string         `from:"otherManager" doc:"The sequence numbers of the included managers that share it, as typed."`
	VotingSole    table.Decimal0 `from:"votingAuthority/Sole" doc:"Shares that the manager alone votes."`
	VotingShared  table.Decimal0 `from:"votingAuthority/Shared" doc:"Shares that it votes with others."`
	VotingNone    table.Decimal0 `from:"votingAuthority/None" doc:"Shares that it does not vote."`
}

// tally13F adds up a filing's information tables for its cover.
type tally13F struct {
	totals          tableTotals13F
	lines, underOne int64
	value           table.Sum
	stocks          map[string]struct{} // by CUSIP
	isStockClass    map[string]bool     // by title, since a few recur and the pattern is slow
}

// Warrants and rights often do trade below a dollar, so they say nothing of the unit.
var warrantOrRight = regexp.MustCompile(`(?i)^\*?W\b|\b(WTS?|WS|WARR\w*|RTS?|RIGHTS?|EXP)\b`)

func (h *holding13F) finish(f *filing) {
	// Done here and not in the views, because DuckDB pushes a join down to a column but not through upper().
	h.CUSIP = strings.ToUpper(h.CUSIPAsFiled)
	scratch[tally13F](f).add(h)
}

func (t *tally13F) add(h *holding13F) {
	t.lines++
	t.value.Add(h.ValueAsFiled)

	value, shares := h.ValueAsFiled.Units, h.Shares.Units
	if h.AmountType != "SH" || h.PutCall != "" || value.Sign() <= 0 || shares.Sign() <= 0 {
		return
	}
	if t.stocks == nil {
		t.stocks, t.isStockClass = map[string]struct{}{}, map[string]bool{}
	}
	isStock, known := t.isStockClass[h.ClassTitle]
	if !known {
		isStock = !warrantOrRight.MatchString(h.ClassTitle)
		t.isStockClass[h.ClassTitle] = isStock
	}
	if _, seen := t.stocks[h.CUSIP]; seen || !isStock {
		return
	}
	if t.stocks[h.CUSIP] = struct{}{}; value.Less(shares) {
		t.underOne++
	}
}

func (*informationTable) finish(f *filing) {
	t := scratch[tally13F](f)
	t.totals = tableTotals13F{
		TableLines: table.IntOf(t.lines), TableValue: t.value.Total(),
		PricedStocks: table.IntOf(int64(len(t.stocks))), StocksUnderOne: table.IntOf(t.underOne),
	}
}
