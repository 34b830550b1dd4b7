package forms

import (
	"strings"

	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Form Funding Portal registers a crowdfunding intermediary. There are few, and
// the header has the 007- file number by which Form C names the portal.
var fundingPortal = &Family{
	Name:      "cfportal",
	Version:   1,
	Types:     []string{"CFPORTAL", "CFPORTAL/A", "CFPORTAL-W"},
	Fetch:     WholeSubmission,
	Documents: []any{portalFiling{}},
}

type portalFiling struct {
	_ struct{} `table:"cfportal_filings" from:"edgarSubmission" doc:"One row per registration, amendment or withdrawal of a funding portal."`
	Filed
	Form       string   `from:"headerData/submissionType" doc:"CFPORTAL, CFPORTAL/A or CFPORTAL-W."`
	CIK        table.ID `from:"headerData/filerInfo/filer/filerCredentials/filerCik" doc:"The portal."`
	FileNumber string   `from:"headerData/filerInfo/filer/fileNumber" doc:"The registration that it amends or withdraws."`

	portalIdentity `from:"formData/identifyingInformation"`
	legalStatus    `from:"formData/formOfOrganization"`

	IsSuccessor           table.Bool `from:"formData/successions/isSucceedingBusiness" doc:"Item 3: it succeeds to another portal's business."`
	ControlPersons        []string   `from:"formData/controlRelationships/fullLegalNames/fullLegalName" doc:"Item 4: who controls it."`
	HasOtherBusiness      table.Bool `from:"formData/nonSecuritiesRelatedBusiness/isEngagedInNonSecurities" doc:"Item 6: it has a business other than securities."`
	OtherBusiness         string     `from:"formData/nonSecuritiesRelatedBusiness/nonSecuritiesBusinessDesc" doc:"What that business is."`
	Compensation          string     `from:"formData/escrowArrangements/compensationDesc" doc:"Item 7: how it is paid."`
	SignedFor             string     `from:"formData/execution/fullLegalNameFundingPortal" doc:"The portal, as its signature names it."`
	Signature             string     `from:"formData/execution/personSignature" doc:"The signature as typed."`
	SignatureTitle        string     `from:"formData/execution/personTitle" doc:"The signer's title."`
	SignatureDate         table.Date `from:"formData/execution/executionDate" doc:"The date signed."`
	portalAgent           `from:"formData/scheduleC" col:"agent_" doc:"Schedule C, a foreign portal's US agent for service."`
	portalWithdrawal      `from:"formData/scheduleD"`
	portalDisclosurePages `from:"formData"`
	envelope

	Names                xmlbind.Rows[portalName]                `from:"formData/identifyingInformation/otherNamesAndWebsiteUrls|formData/identifyingInformation/prevNamesAndWebsiteUrls"`
	ForeignRegistrations xmlbind.Rows[portalForeignRegistration] `from:"formData/identifyingInformation/foreignRegistrations"`
	Predecessors         xmlbind.Rows[portalPredecessor]         `from:"formData/successions/acquiredHistoryDetails"`
	Custodians           xmlbind.Rows[portalCustodian]           `from:"formData/escrowArrangements/investorFundsContacts|formData/scheduleD/bookKeepingDetails"`
	Owners               xmlbind.Rows[portalOwner]               `from:"formData/scheduleA/entityOrNaturalPerson|formData/scheduleB/amendEntityOrNaturalPerson"`
}

func (p *portalFiling) finish(f *filing) {
	f.addParty(party{
		relation: "portal", name: companyName(p.Name), cik: p.CIK, isSubject: true,
		address: p.filed(), phone: p.Contacts.Phone, jurisdiction: p.Jurisdiction,
	})
	e := &p.Employee
	f.addParty(party{
		relation: "contact-employee", name: nameInParts(e.FirstName, e.MiddleName, strings.TrimSpace(e.LastName+" "+e.Suffix)),
		titles: titles(e.Title), phone: e.Phone,
	})
	for _, name := range p.ControlPersons {
		f.addParty(party{relation: "control-person", name: typedName(name)})
	}
	f.addParty(party{relation: "agent-for-service", name: typedName(p.AgentName), address: p.AgentAddress.filed()})
	f.addParty(party{relation: "signer", name: typedName(p.Signature), titles: titles(p.SignatureTitle)})
}

type portalIdentity struct {
	Name                 string   `from:"nameOfPortal" doc:"The portal's legal name."`
	EIN                  string   `from:"irsEmployerIdNumber" doc:"Its tax number."`
	AmendmentExplanation string   `from:"amendmentExplanation" doc:"What the amendment changes."`
	ChangedNames         []string `from:"legalNameChange" doc:"Which of its names the amendment changes."`
	Address              `from:"portalAddress" doc:"Main office."`

	HasMailingAddress table.Bool     `from:"mailingAddressDifferent" doc:"Its mailing address is another."`
	MailingAddress    Address        `from:"portalMailingAddress" col:"mailing_" doc:"Mailing address."`
	OtherOffice       Address        `from:"otherOfficeLocationAddress" col:"other_office_" doc:"Another office."`
	Contacts          portalContacts `from:"portalContact" doc:"The portal."`
	Employee          portalEmployee `col:"employee_" doc:"The contact employee."`

	FiscalYearEnd       string     `from:"fiscalYearEnd" doc:"The month in which its fiscal year ends, by name."`
	WasRegistered       table.Bool `from:"anyPreviousRegistrations" doc:"It has been registered with the SEC before."`
	PreviousFileNumbers []string   `from:"secFileNumbers" doc:"The file numbers of those registrations."`
	IsRegisteredAbroad  table.Bool `from:"anyForeignRegistrations" doc:"It is registered with a foreign regulator."`
}

type portalContacts struct {
	Phone string `from:"portalContactPhone" doc:"Phone number."`
	Fax   string `from:"portalContactFax" doc:"Fax number."`
	Email string `from:"portalContactEmail" doc:"Email address."`
}

type portalEmployee struct {
	Prefix         string `from:"contactEmployeeName/prefix" doc:"Mr, Ms and so on."`
	FirstName      string `from:"contactEmployeeName/firstName" doc:"First name."`
	MiddleName     string `from:"contactEmployeeName/middleName" doc:"Middle name."`
	LastName       string `from:"contactEmployeeName/lastName" doc:"Last name."`
	Suffix         string `from:"contactEmployeeName/suffix" doc:"Jr and so on."`
	Title          string `from:"contactEmployeeTitle" doc:"Title."`
	portalContacts `from:"employeeContact"`
}

type portalAgent struct {
	AgentName          string     `from:"agentName" col:"name" doc:"Its name."`
	AgentAddress       Address    `from:"agentAddress"`
	AgentSignature     string     `from:"personSignature" col:"signature" doc:"The signature as typed."`
	AgentSigner        string     `from:"printedName" col:"signer_name" doc:"The signer's name."`
	AgentSignerTitle   string     `from:"personTitle" col:"signer_title" doc:"The signer's title."`
	AgentSignatureDate table.Date `from:"signatureDate" col:"signature_date" doc:"The date signed."`
}

type portalWithdrawal struct {
	CeasedDate           table.Date `from:"dateBusinessCeasedWithdrawn" doc:"Schedule D: when it ceased business or withdrew."`
	IsUnderInvestigation table.Bool `from:"isInvestigated" doc:"Schedule D: it is under investigation."`
	HasInvestorComplaint table.Bool `from:"investorInitiatedComplaint" doc:"Schedule D: an investor has complained."`
	IsInLitigation       table.Bool `from:"privateCivilLitigation" doc:"Schedule D: it is in private civil litigation."`
}

type portalDisclosurePages struct {
	DisclosureAnswers     table.JSON `from:"disclosureAnswers" doc:"Item 5: the Y or N to each disciplinary question."`
	CriminalDisclosures   table.JSON `from:"criminalDrpInfo" doc:"The disclosure pages on criminal actions."`
	RegulatoryDisclosures table.JSON `from:"regulatoryDrpInfo" doc:"The disclosure pages on regulatory actions."`
	CivilDisclosures      table.JSON `from:"civilJudicialDrpInfo" doc:"The disclosure pages on civil actions."`
	BankruptcyDisclosures table.JSON `from:"bankruptcySipcDrpInfo" doc:"The disclosure pages on bankruptcies."`
	BondDisclosures       table.JSON `from:"bondDrpInfo" doc:"The disclosure pages on bonds denied, paid out or revoked."`
	JudgmentDisclosures   table.JSON `from:"judgementDrpInfo" doc:"The disclosure pages on judgments and liens."`
}

type portalName struct {
	_ struct{} `table:"cfportal_names" doc:"One row per other or earlier name and website of a funding portal."`
	Line
	IsPrevious bool   `doc:"It is no longer used."`
	Name       string `from:"otherNamesUsedPortal|prevNamesOfPortal" doc:"The name."`
	Website    string `from:"webSiteOfPortal|prevWebSiteUrls" doc:"The website."`
}

func (n *portalName) finish(f *filing) { n.IsPrevious = f.at.Element == "prevNamesAndWebsiteUrls" }

type portalForeignRegistration struct {
	_ struct{} `table:"cfportal_foreign_registrations" doc:"One row per registration of a funding portal with a foreign regulator."`
	Line
	Regulator          string `from:"foreignFinancialRegulatory" doc:"The regulator."`
	RegistrationNumber string `from:"registrationNumber" doc:"The portal's number there."`
	Country            string `from:"country" doc:"EDGAR place code."`
}

type portalPredecessor struct {
	_ struct{} `table:"cfportal_predecessors" doc:"One row per funding portal whose business the filer took over."`
	Line
	Name        string `from:"acquiredFundingPortal" doc:"The acquired portal."`
	FileNumber  string `from:"acquiredPortalFileNumber" doc:"Its SEC file number."`
	Description string `from:"acquiredDesc" doc:"The details of the succession."`
}

func (p *portalPredecessor) finish(f *filing) {
	f.addParty(party{relation: "predecessor", name: companyName(p.Name)})
}

type portalCustodian struct {
	_ struct{} `table:"cfportal_custodians" doc:"One row per holder of a funding portal's investor funds (Item 7) or, after it withdraws, of its records (Schedule D)."`
	Line
	Role               string `doc:"escrow-agent or record-keeper."`
	Name               string `from:"investorFundsContactName|bookKeepingEntityName" doc:"Its name."`
	Address            `from:"investorFundsAddress|bookKeepingEntityAddress"`
	Phone              string     `from:"investorFundsContactPhone|bookKeepingEntityPhone" doc:"Phone number."`
	Fax                string     `from:"bookKeepingEntityFax" doc:"Fax number."`
	KeeperType         string     `from:"bookKeepingEntityType" doc:"BO a branch office or affiliate, TP a third party, O other."`
	IsPrivateResidence table.Bool `from:"isAddressPrivateResidence" doc:"The address is a private residence."`
	RecordsKept        string     `from:"bookKeepingLocationDesc" doc:"Which records are kept there."`
}

func (c *portalCustodian) finish(f *filing) {
	if c.Role = "escrow-agent"; f.at.Element == "bookKeepingDetails" {
		c.Role = "record-keeper"
	}
	f.addParty(party{relation: c.Role, name: typedName(c.Name), address: c.filed(), phone: c.Phone})
}

type portalOwner struct {
	_ struct{} `table:"cfportal_owners" doc:"One row per direct owner or executive officer of a funding portal (Schedule A), or per change to them (Schedule B)."`
	Line
	Name            string     `from:"fullLegalName" doc:"The name; the form asks for a person's last name first."`
	EntityType      string     `from:"entityType" doc:"NP a natural person, DE a domestic entity, FE a foreign one."`
	Change          string     `from:"typeOfAmendment" doc:"Schedule B: A added, D deleted, C changed. NULL on Schedule A."`
	Title           string     `from:"titleStatus" doc:"Title or status."`
	TitleSince      string     `from:"dateOfTitleStatusAcquired" doc:"Since when, as MM/YYYY."`
	OwnershipCode   string     `from:"ownershipCode" doc:"NA under 5%, A from 5%, B from 10%, C from 25%, D from 50%, E from 75%, G other."`
	IsControlPerson table.Bool `from:"controlPerson" doc:"It controls the portal."`
	IsPublicCompany bool       `from:"pr" when:"PR" doc:"It is a public reporting company."`
	CRD             table.ID   `from:"crdNumber" doc:"Its CRD number."`
	TaxNumber       string     `from:"irsTaxNumber" doc:"Its tax number."`
	EIN             string     `from:"irsTaxEmployerIdNumber" doc:"Its employer identification number."`
}

func (o *portalOwner) finish(f *filing) {
	owner := party{relation: "owner", name: companyName(o.Name), crd: o.CRD, titles: titles(o.Title)}
	if o.EntityType == "NP" {
		owner.name = typedName(o.Name)
	}
	if o.Change == "D" {
		owner.relation = "former-owner"
	}
	f.addParty(owner)
}
