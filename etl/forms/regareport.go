package forms

import (
	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Forms 1-K (annual) and 1-Z (exit) report what a Regulation A offering sold.
// They are a family apart because Form 1-A has the same element names for other
// things. A 1-K's financial statements dwarf its XML, which cites its offerings itself.
var regulationAReport = &Family{
	Name:      "reg-a-report",
	Version:   1,
	Types:     []string{"1-K", "1-K/A", "1-Z", "1-Z/A"},
	Fetch:     PrimaryDocument,
	Documents: []any{regAReport{}},
}

type regAReport struct {
	_ struct{} `table:"reg_a_reports" from:"edgarSubmission" doc:"One row per Form 1-K or 1-Z, or amendment."`
	Filed
	Form                string     `from:"headerData/submissionType" doc:"1-K or 1-Z, with /A for an amendment."`
	CIK                 table.ID   `from:"headerData/filerInfo/filer/issuerCredentials/cik" doc:"The issuer."`
	IssuerName          string     `from:"formData/item1/issuerName" doc:"Its name."`
	FileNumber          string     `from:"headerData/filerInfo/filer/fileNumber" doc:"The file number of the report that it amends."`
	IsSuccessor         table.Bool `from:"headerData/filerInfo/flags/successorFilingFlag" doc:"It is filed by a successor."`
	SuccessorFileNumber string     `from:"headerData/filerInfo/filer/successorFileNumber" doc:"The successor's file number."`
	IsShellCompany      table.Bool `from:"headerData/filerInfo/flags/shellCompanyFlag" doc:"1-K: the issuer is a shell company."`
	PeriodOfReport      table.Date `from:"headerData/filerInfo/reportingPeriod" doc:"1-K: the end of the period."`
	ReportType          string     `from:"formData/item1/formIndication" doc:"1-K: an annual report or a special financial report."`
	FiscalYearEndDate   table.Date `from:"formData/item1/fiscalYearEnd" doc:"1-K: the end of the fiscal year."`
	regAOffice          `from:"formData/item1"`
	SecurityTitles      []string   `from:"formData/item1/issuedSecuritiesTitle" doc:"1-K: the classes issued under Regulation A."`
	OfferingFileNumbers []string   `from:"formData/item1/commissionFileNumber" doc:"1-Z: the offerings that it reports on."`
	OmitsSummary        table.Bool `from:"formData/item2/regArule257" doc:"1-K: the summary of sales is left out, having been given before or not being due yet."`
	envelope

	CoFilers    xmlbind.Rows[regAReportCoFiler] `from:"headerData/coIssuerInfo/co-filer"`
	Issuers     xmlbind.Rows[regAReportIssuer]  `from:"formData/item1Info"`
	Sales       xmlbind.Rows[regASale]          `from:"formData/summaryInfo|formData/summaryInfoOffering"`
	Suspensions xmlbind.Rows[regASuspension]    `from:"formData/certificationSuspension"`
	Signatures  xmlbind.Rows[regASignature]     `from:"formData/signatureTab"`

	jurisdiction string `col:"-"`
}

func (r *regAReport) finish(f *filing) { f.addParty(r.issuer(r.CIK, r.IssuerName, r.jurisdiction)) }

type regAReportCoFiler struct {
	_ struct{} `table:"reg_a_report_co_filers" doc:"One row per co-issuer under whose CIK a Form 1-K or 1-Z is also filed."`
	Line
	coFiler
}

type regAReportIssuer struct {
	_ struct{} `table:"reg_a_report_issuers" doc:"One row per issuer or co-issuer on a Form 1-K."`
	Line
	regAEntity
}

func (i *regAReportIssuer) finish(f *filing) {
	if report := f.at.Parent.Pointer.(*regAReport); i.CIK == report.CIK {
		report.IssuerName, report.jurisdiction = i.Name, i.Jurisdiction
		return
	}
	f.addParty(i.coIssuer())
}

type regASale struct {
	_ struct{} `table:"reg_a_sales" doc:"One row per offering summarised on a Form 1-K or 1-Z. Later reports repeat it, so amounts must not be summed across filings."`
	Line
	FileNumber          string         `from:"commissionFileNumber" doc:"1-K: the offering. A 1-Z lists its offerings in reg_a_reports."`
	QualificationDate   table.Date     `from:"offeringQualificationDate" doc:"When the SEC qualified it."`
	CommencementDate    table.Date     `from:"offeringCommenceDate" doc:"When it began."`
	SecuritiesQualified table.Decimal0 `from:"qualifiedSecuritiesSold|offeringSecuritiesQualifiedSold" doc:"How many securities were qualified to be sold."`
	SecuritiesSold      table.Decimal0 `from:"offeringSecuritiesSold" doc:"How many were sold."`
	PricePerSecurity    table.Decimal6 `from:"pricePerSecurity" doc:"In USD."`
	SoldByIssuer        table.Decimal2 `from:"aggregrateOfferingPrice|portionSecuritiesSoldIssuer" doc:"Sold for the issuer, in USD."`
	SoldByHolders       table.Decimal2 `from:"aggregrateOfferingPriceHolders|portionSecuritiesSoldSecurityholders" doc:"Sold for selling holders, in USD."`
	regAFees
	NetProceeds table.Decimal2 `from:"issuerNetProceeds" doc:"What the issuer kept after fees, in USD."`
}

func (s *regASale) finish(f *filing) { s.addParties(f) }

type regASuspension struct {
	_ struct{} `table:"reg_a_suspensions" doc:"One row per class for which a Form 1-Z suspends the duty to report."`
	Line
	SecurityTitle   string    `from:"securitiesClassTitle" doc:"The class."`
	FileNumbers     []string  `from:"certificationFileNumber" doc:"The offerings in which it was sold."`
	HoldersOfRecord table.Int `from:"approxRecordHolders" doc:"About how many holders of record it has."`
}

type regASignature struct {
	_ struct{} `table:"reg_a_signatures" doc:"One row per issuer that signed a Form 1-Z."`
	Line
	CIK           table.ID   `from:"cik" doc:"The issuer signed for."`
	IssuerName    string     `from:"regulationIssuerName1" doc:"Its name, in the certification."`
	SignedFor     string     `from:"regulationIssuerName2" doc:"Its name, above the signature."`
	Signature     string     `from:"signatureBy" doc:"The signature as typed."`
	Title         string     `from:"title" doc:"The signer's title."`
	SignatureDate table.Date `from:"date" doc:"The date signed."`
}

func (s *regASignature) finish(f *filing) {
	if s.CIK != f.at.Parent.Pointer.(*regAReport).CIK {
		f.addParty(party{relation: "co-issuer", name: companyName(s.IssuerName), cik: s.CIK})
	}
	f.addParty(party{relation: "signer", name: typedName(s.Signature), titles: titles(s.Title)})
}
