package forms

import (
	"cmp"

	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Form C is the offering statement of Regulation Crowdfunding, with its progress
// updates and annual reports. Its exhibits are scans and pitch decks, thousands
// of times the XML's size, so an original's file number comes from filing_parties.
var formC = &Family{
	Name:    "form-c",
	Version: 1,
	Types: []string{
		"C", "C/A", "C-U", "C-AR", "C-AR/A", "C-TR",
		"C-W", "C/A-W", "C-U-W", "C-AR-W", "C-AR/A-W", "C-TR-W",
	},
	Fetch:     PrimaryDocument,
	Documents: []any{formCFiling{}},
}

type formCFiling struct {
	_ struct{} `table:"form_c_filings" from:"edgarSubmission" doc:"One row per Form C, amendment, progress update, annual report, termination or withdrawal. Its amounts are offered, never raised."`
	Filed
	Form           string     `from:"headerData/submissionType" doc:"C, C/A, C-U, C-AR, C-AR/A or C-TR, with -W for a withdrawal."`
	CIK            table.ID   `from:"headerData/filerInfo/filer/filerCredentials/filerCik" doc:"The issuer."`
	FileNumber     string     `from:"headerData/filerInfo/filer/fileNumber" doc:"The offering. An original's XML lacks it: see filing_parties."`
	PeriodOfReport table.Date `from:"headerData/filerInfo/period" doc:"The fiscal year end of an annual report."`

	Issuer               crowdfundingIssuer `from:"formData/issuerInformation/issuerInfo" col:"issuer_" doc:"The issuer."`
	formCCover           `from:"formData/issuerInformation"`
	formCTerms           `from:"formData/offeringInformation"`
	formCFinancials      `from:"formData/annualReportDisclosureRequirements"`
	SignedFor            string `from:"formData/signatureInfo/issuerSignature/issuer" doc:"The issuer, as its signature names it."`
	IssuerSignature      string `from:"formData/signatureInfo/issuerSignature/issuerSignature" doc:"The signature for the issuer, as typed."`
	IssuerSignatureTitle string `from:"formData/signatureInfo/issuerSignature/issuerTitle" doc:"That signer's title."`
	envelope

	CoIssuers  xmlbind.Rows[formCCoIssuer]  `from:"formData/issuerInformation/coIssuers/coIssuerInfo"`
	Signatures xmlbind.Rows[formCSignature] `from:"formData/signatureInfo/signaturePersons/signaturePerson"`
}

func (c *formCFiling) finish(f *filing) {
	c.FileNumber = cmp.Or(c.FileNumber, f.fileNumberInHeader(c.CIK))
	issuer := c.Issuer.party("issuer", c.CIK)
	issuer.isSubject = true
	f.addParty(issuer)
	f.addParty(party{relation: "intermediary", name: companyName(c.IntermediaryName), cik: c.IntermediaryCIK, crd: c.IntermediaryCRD})
	f.addParty(party{relation: "issuer-signer", name: typedName(c.IssuerSignature), titles: titles(c.IssuerSignatureTitle)})
}

type crowdfundingIssuer struct {
	Name        string `from:"nameOfIssuer|nameOfCoIssuer" doc:"Its name."`
	legalStatus `from:"legalStatus|coIssuerLegalStatus"`
	Address     `from:"issuerAddress|coIssuerAddress"`
	Website     string `from:"issuerWebsite|coIssuerWebsite" doc:"Its website."`
}

func (i *crowdfundingIssuer) party(relation string, cik table.ID) party {
	return party{relation: relation, name: companyName(i.Name), cik: cik, address: i.filed(), jurisdiction: i.Jurisdiction}
}

type legalStatus struct {
	EntityType      string     `from:"legalStatusForm" doc:"Corporation, Limited Liability Company and so on."`
	OtherEntityType string     `from:"legalStatusOtherDesc" doc:"The type, where that is Other."`
	Jurisdiction    string     `from:"jurisdictionOrganization" doc:"Where it is organised, as an EDGAR place code."`
	FormationDate   table.Date `from:"dateIncorporation" doc:"When it was formed."`
}

type formCCover struct {
	IsMaterialAmendment    table.Bool `from:"isAmendment" doc:"The amendment is material, so investors must reconfirm."`
	NatureOfAmendment      string     `from:"natureOfAmendment" doc:"What the amendment changes."`
	ProgressUpdate         string     `from:"progressUpdate" doc:"C-U: the progress of the offering, in free text."`
	HasCoIssuer            table.Bool `from:"isCoIssuer" doc:"There is a co-issuer, usually a vehicle that pools the investors."`
	IntermediaryName       string     `from:"companyName" doc:"The funding portal or broker that runs the offering."`
	IntermediaryCIK        table.ID   `from:"commissionCik" doc:"Its CIK."`
	IntermediaryFileNumber string     `from:"commissionFileNumber" doc:"Its SEC file number: 007- for a portal, 008- for a broker."`
	IntermediaryCRD        table.ID   `from:"crdNumber" doc:"Its CRD number."`
}

type formCTerms struct {
	IntermediaryCompensation string         `from:"compensationAmount" doc:"What the intermediary is paid, in free text."`
	IntermediaryInterest     string         `from:"financialInterest" doc:"Any other interest of the intermediary in the issuer."`
	SecurityType             string         `from:"securityOfferedType" doc:"Common Stock, Preferred Stock, Debt or Other."`
	OtherSecurity            string         `from:"securityOfferedOtherDesc" doc:"The security, where that is Other."`
	SecuritiesOffered        table.Decimal0 `from:"noOfSecurityOffered" doc:"The target number of securities."`
	PricePerSecurity         table.Decimal6 `from:"price" doc:"In USD."`
	PriceMethod              string         `from:"priceDeterminationMethod" doc:"How the price is set."`
	TargetAmount             table.Decimal2 `from:"offeringAmount" doc:"The least that must be committed for the offering to close, in USD."`
	AcceptsOversubscription  table.Bool     `from:"overSubscriptionAccepted" doc:"More than the target is accepted."`
	OversubscriptionBasis    string         `from:"overSubscriptionAllocationType" doc:"How that is allocated."`
	OversubscriptionNote     string         `from:"descOverSubscription" doc:"The basis, where that is Other."`
	MaximumAmount            table.Decimal2 `from:"maximumOfferingAmount" doc:"The most that is accepted, in USD, if above the target."`
	DeadlineDate             table.Date     `from:"deadlineDate" doc:"The deadline for reaching the target."`
}

type formCFinancials struct {
	Employees               table.Decimal2 `from:"currentEmployees" doc:"The number of employees now."`
	TotalAssets             table.Decimal2 `from:"totalAssetMostRecentFiscalYear" doc:"Total assets at the latest fiscal year end, in USD."`
	PriorTotalAssets        table.Decimal2 `from:"totalAssetPriorFiscalYear" doc:"Total assets a year earlier."`
	Cash                    table.Decimal2 `from:"cashEquiMostRecentFiscalYear" doc:"Cash and equivalents at the latest fiscal year end, in USD."`
	PriorCash               table.Decimal2 `from:"cashEquiPriorFiscalYear" doc:"Cash and equivalents a year earlier."`
	AccountsReceivable      table.Decimal2 `from:"actReceivedMostRecentFiscalYear" doc:"Accounts receivable at the latest fiscal year end, in USD."`
	PriorAccountsReceivable table.Decimal2 `from:"actReceivedPriorFiscalYear" doc:"Accounts receivable a year earlier."`
	ShortTermDebt           table.Decimal2 `from:"shortTermDebtMostRecentFiscalYear" doc:"Short-term debt at the latest fiscal year end, in USD."`
	PriorShortTermDebt      table.Decimal2 `from:"shortTermDebtPriorFiscalYear" doc:"Short-term debt a year earlier."`
	LongTermDebt            table.Decimal2 `from:"longTermDebtMostRecentFiscalYear" doc:"Long-term debt at the latest fiscal year end, in USD."`
	PriorLongTermDebt       table.Decimal2 `from:"longTermDebtPriorFiscalYear" doc:"Long-term debt a year earlier."`
	Revenue                 table.Decimal2 `from:"revenueMostRecentFiscalYear" doc:"Revenue in the latest fiscal year, in USD."`
	PriorRevenue            table.Decimal2 `from:"revenuePriorFiscalYear" doc:"Revenue in the year before."`
	CostOfGoodsSold         table.Decimal2 `from:"costGoodsSoldMostRecentFiscalYear" doc:"Cost of goods sold in the latest fiscal year, in USD."`
	PriorCostOfGoodsSold    table.Decimal2 `from:"costGoodsSoldPriorFiscalYear" doc:"Cost of goods sold in the year before."`
	TaxesPaid               table.Decimal2 `from:"taxPaidMostRecentFiscalYear" doc:"Taxes paid in the latest fiscal year, in USD."`
	PriorTaxesPaid          table.Decimal2 `from:"taxPaidPriorFiscalYear" doc:"Taxes paid in the year before."`
	NetIncome               table.Decimal2 `from:"netIncomeMostRecentFiscalYear" doc:"Net income in the latest fiscal year, in USD."`
	PriorNetIncome          table.Decimal2 `from:"netIncomePriorFiscalYear" doc:"Net income in the year before."`
	OfferedIn               []string       `from:"issueJurisdictionSecuritiesOffering" doc:"Where the securities are offered, as EDGAR place codes."`
}

type formCCoIssuer struct {
	_ struct{} `table:"form_c_co_issuers" doc:"One row per co-issuer on a Form C."`
	Line
	IsEdgarFiler bool     `from:"isEdgarFiler" when:"EdgarFiler" doc:"It has a CIK of its own."`
	CIK          table.ID `from:"coIssuerCik" doc:"That CIK."`
	crowdfundingIssuer
}

func (c *formCCoIssuer) finish(f *filing) { f.addParty(c.party("co-issuer", c.CIK)) }

type formCSignature struct {
	_ struct{} `table:"form_c_signatures" doc:"One row per officer or director who signed a Form C."`
	Line
	Signature     string     `from:"personSignature" doc:"The signature as typed."`
	Title         string     `from:"personTitle" doc:"The signer's title."`
	SignatureDate table.Date `from:"signatureDate" doc:"The date signed."`
}

func (s *formCSignature) finish(f *filing) {
	f.addParty(party{relation: "signer", name: typedName(s.Signature), titles: titles(s.Title)})
}
