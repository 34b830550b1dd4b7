package forms

import (
	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Form D is the notice of an exempt offering. Its XML has no file number,
// which is what ties amendments together, so the header is needed too.
var formD = &Family{
	Name:      "form-d",
	Version:   1,
	Types:     []string{"D", "D/A"},
	Fetch:     WholeSubmission,
	Documents: []any{formDOffering{}},
}

type formDOffering struct {
	_ struct{} `table:"form_d_offerings" from:"edgarSubmission" doc:"One row per Form D or D/A. An amendment restates the whole notice, so amounts must not be summed across filings."`
	Filed
	Form       string   `from:"submissionType" doc:"D or D/A."`
	CIK        table.ID `doc:"The primary issuer."`
	IssuerName string   `doc:"The primary issuer's name."`
	FileNumber string   `doc:"The offering's file number, which its amendments share. NULL for XML without its header."`

	formDTerms `from:"offeringData"`

	Over100Issuers        table.Bool `from:"issuerList/over100IssuerFlag" doc:"More issuers exist than are listed."`
	Over100RelatedPersons table.Bool `from:"relatedPersonsList/over100PersonsFlag" doc:"More related persons exist than are listed."`
	SchemaVersion         string     `from:"schemaVersion" doc:"The version of the SEC's schema."`
	TestOrLive            string     `from:"testOrLive" doc:"LIVE, or TEST for a trial filing."`
	ReturnCopy            table.Bool `from:"returnCopy" doc:"The filer asked for a return copy."`
	ContactName           string     `from:"contactData/contactName" doc:"The filer's contact; EDGAR does not publish it."`
	ContactPhone          string     `from:"contactData/contactPhoneNumber" doc:"The contact's phone."`
	ContactEmail          string     `from:"contactData/contactEmailAddress" doc:"The contact's email address."`
	NotificationEmails    []string   `from:"notificationAddressList/notificationEmailAddress" doc:"Where EDGAR sent its notices."`

	Issuers        xmlbind.Rows[formDIssuer]        `from:"primaryIssuer|issuerList/issuer"`
	RelatedPersons xmlbind.Rows[formDRelatedPerson] `from:"relatedPersonsList/relatedPersonInfo"`
	Recipients     xmlbind.Rows[formDRecipient]     `from:"offeringData/salesCompensationList/recipient"`
	Signatures     xmlbind.Rows[formDSignature]     `from:"offeringData/signatureBlock/signature"`
}

type formDTerms struct {
	IndustryGroup           string     `from:"industryGroup/industryGroupType" doc:"Item 4: the industry."`
	InvestmentFundType      string     `from:"industryGroup/investmentFundInfo/investmentFundType" doc:"For a pooled fund: hedge, private equity, venture capital or other."`
	IsRegisteredFund        table.Bool `from:"industryGroup/investmentFundInfo/is40Act" doc:"The fund is registered under the Investment Company Act."`
	RevenueRange            string     `from:"issuerSize/revenueRange" doc:"Item 5: the issuer's revenue."`
	NetAssetValueRange      string     `from:"issuerSize/aggregateNetAssetValueRange" doc:"Item 5: a fund's net asset value."`
	Exemptions              []string   `from:"federalExemptionsExclusions/item" doc:"Item 6: exemptions and exclusions claimed, such as 06b for Rule 506(b) and 3C.7."`
	IsAmendment             table.Bool `from:"typeOfFiling/newOrAmendment/isAmendment" doc:"Item 7: it amends an earlier notice."`
	PreviousAccessionNumber string     `from:"typeOfFiling/newOrAmendment/previousAccessionNumber" doc:"The notice that it amends."`
	FirstSaleDate           table.Date `from:"typeOfFiling/dateOfFirstSale/value" doc:"Item 7: the date of the first sale."`
	FirstSaleYetToOccur     table.Bool `from:"typeOfFiling/dateOfFirstSale/yetToOccur" doc:"Nothing has been sold yet."`
	LastsMoreThanOneYear    table.Bool `from:"durationOfOffering/moreThanOneYear" doc:"Item 8: the offering is meant to last more than a year."`

	formDSecurityTypes `from:"typesOfSecuritiesOffered"`

	IsBusinessCombination   table.Bool     `from:"businessCombinationTransaction/isBusinessCombinationTransaction" doc:"Item 10: it is part of a merger, acquisition or exchange offer."`
	BusinessCombinationNote string         `from:"businessCombinationTransaction/clarificationOfResponse" doc:"The filer's note on Item 10."`
	MinimumInvestment       table.Decimal0 `from:"minimumInvestmentAccepted" doc:"Item 11: the least accepted from an outside investor, in USD."`
	Over100Recipients       table.Bool     `from:"salesCompensationList/over100RecipientFlag" doc:"More recipients of sales compensation exist than are listed."`

	TotalOfferingAmount   table.Decimal0 `from:"offeringSalesAmounts/totalOfferingAmount" doc:"Item 13: offered, in USD; NULL if indefinite."`
	IsOfferingIndefinite  bool           `from:"offeringSalesAmounts/totalOfferingAmount" when:"Indefinite" doc:"The amount offered reads Indefinite."`
	TotalAmountSold       table.Decimal0 `from:"offeringSalesAmounts/totalAmountSold" doc:"Item 13: sold since the offering began, in USD."`
	TotalRemaining        table.Decimal0 `from:"offeringSalesAmounts/totalRemaining" doc:"Item 13: still to be sold, in USD; NULL if indefinite."`
	IsRemainingIndefinite bool           `from:"offeringSalesAmounts/totalRemaining" when:"Indefinite" doc:"The amount remaining reads Indefinite."`
	AmountsNote           string         `from:"offeringSalesAmounts/clarificationOfResponse" doc:"The filer's note on Item 13."`

	HasNonAccreditedInvestors table.Bool `from:"investors/hasNonAccreditedInvestors" doc:"Item 14: it has been or may be sold to investors who are not accredited."`
	NonAccreditedInvestors    table.Int  `from:"investors/numberNonAccreditedInvestors" doc:"How many such investors have invested."`
	TotalInvestors            table.Int  `from:"investors/totalNumberAlreadyInvested" doc:"How many investors have invested in all."`

	SalesCommissions         formDAmount `from:"salesCommissionsFindersFees/salesCommissions" col:"sales_commissions_" doc:"Item 15: sales commissions."`
	FindersFees              formDAmount `from:"salesCommissionsFindersFees/findersFees" col:"finders_fees_" doc:"Item 15: finders' fees."`
	CommissionsNote          string      `from:"salesCommissionsFindersFees/clarificationOfResponse" doc:"The filer's note on Item 15."`
	ProceedsToInsiders       formDAmount `from:"useOfProceeds/grossProceedsUsed" col:"proceeds_to_insiders_" doc:"Item 16: proceeds paid to officers, directors and promoters."`
	ProceedsNote             string      `from:"useOfProceeds/clarificationOfResponse" doc:"The filer's note on Item 16."`
	IsSignedByRepresentative table.Bool  `from:"signatureBlock/authorizedRepresentative" doc:"The signer is an authorised representative of each issuer."`
}

type formDSecurityTypes struct {
	IsEquity               table.Bool `from:"isEquityType" doc:"Item 9: equity is offered."`
	IsDebt                 table.Bool `from:"isDebtType" doc:"Item 9: debt is offered."`
	IsOption               table.Bool `from:"isOptionToAcquireType" doc:"Item 9: options, warrants or other rights are offered."`
	IsSecurityToBeAcquired table.Bool `from:"isSecurityToBeAcquiredType" doc:"Item 9: the security behind such a right is offered."`
	IsPooledFundInterest   table.Bool `from:"isPooledInvestmentFundType" doc:"Item 9: interests in a pooled fund are offered."`
	IsTenantInCommon       table.Bool `from:"isTenantInCommonType" doc:"Item 9: tenant-in-common securities are offered."`
	IsMineralProperty      table.Bool `from:"isMineralPropertyType" doc:"Item 9: mineral property securities are offered."`
	IsOtherSecurity        table.Bool `from:"isOtherType" doc:"Item 9: another kind of security is offered."`
	OtherSecurity          string     `from:"descriptionOfOtherType" doc:"What that other kind is."`
}

type formDAmount struct {
	Amount     table.Decimal0 `from:"dollarAmount" doc:"In USD."`
	IsEstimate table.Bool     `from:"isEstimate" doc:"The amount is an estimate."`
}

type formDIssuer struct {
	_ struct{} `table:"form_d_issuers" doc:"One row per issuer on a Form D."`
	Line
	IsPrimary bool     `doc:"The primary issuer."`
	CIK       table.ID `from:"cik" doc:"The issuer's CIK."`
	Name      string   `from:"entityName" doc:"Its name."`
	Address   `from:"issuerAddress" doc:"Principal place of business."`

	Phone                  string     `from:"issuerPhoneNumber" doc:"Its phone number."`
	Jurisdiction           string     `from:"jurisdictionOfInc" doc:"Where it is organised: a place's name or its EDGAR code."`
	PreviousNames          []string   `from:"issuerPreviousNameList/previousName|issuerPreviousNameList/value" doc:"Earlier names that the filer gave, or None."`
	EdgarPreviousNames     []string   `from:"edgarPreviousNameList/previousName|edgarPreviousNameList/value" doc:"Earlier names that EDGAR knew, or None."`
	EntityType             string     `from:"entityType" doc:"Corporation, Limited Partnership and so on."`
	OtherEntityType        string     `from:"entityTypeOtherDesc" doc:"The type, where that is Other."`
	YearFormed             table.Int  `from:"yearOfInc/value" doc:"The year in which it was or will be formed."`
	FormedWithinFiveYears  table.Bool `from:"yearOfInc/withinFiveYears" doc:"It was formed in the last five years."`
	FormedOverFiveYearsAgo table.Bool `from:"yearOfInc/overFiveYears" doc:"It was formed more than five years ago."`
	YetToBeFormed          table.Bool `from:"yearOfInc/yetToBeFormed" doc:"It is yet to be formed."`
	CCC                    string     `from:"ccc" doc:"The filer's access code; EDGAR does not publish it."`
}

func (i *formDIssuer) finish(f *filing) {
	if i.IsPrimary = f.at.Element == "primaryIssuer"; i.IsPrimary {
		offering := f.at.Parent.Pointer.(*formDOffering)
		offering.CIK, offering.IssuerName, offering.FileNumber = i.CIK, i.Name, f.fileNumberInHeader(i.CIK)
	}
	f.addParty(party{
		relation: "issuer", name: companyName(i.Name), cik: i.CIK, isSubject: i.IsPrimary,
		address: i.filed(), phone: i.Phone, jurisdiction: i.Jurisdiction,
	})
}

type formDRelatedPerson struct {
	_ struct{} `table:"form_d_related_persons" doc:"One row per executive officer, director or promoter on a Form D. Filers also type companies into these fields."`
	Line
	FirstName        string `from:"relatedPersonName/firstName" doc:"First name."`
	MiddleName       string `from:"relatedPersonName/middleName" doc:"Middle name."`
	LastName         string `from:"relatedPersonName/lastName" doc:"Last name."`
	Address          `from:"relatedPersonAddress"`
	Relationships    []string `from:"relatedPersonRelationshipList/relationship" doc:"Executive Officer, Director, Promoter."`
	RelationshipNote string   `from:"relationshipClarification" doc:"The filer's note on the relationship."`
}

func (p *formDRelatedPerson) finish(f *filing) {
	f.addParty(party{
		relation: "related-person", name: nameInParts(p.FirstName, p.MiddleName, p.LastName),
		titles: p.Relationships, address: p.filed(),
	})
}

type formDRecipient struct {
	_ struct{} `table:"form_d_sales_compensation" doc:"One row per recipient of sales compensation on a Form D."`
	Line
	Name                  string   `from:"recipientName" doc:"The recipient, a person or a firm."`
	CRD                   table.ID `from:"recipientCRDNumber" doc:"The recipient's CRD number."`
	CRDIsNone             bool     `from:"recipientCRDNumber" when:"None" doc:"The recipient has no CRD number."`
	BrokerDealerName      string   `from:"associatedBDName" doc:"The associated broker or dealer."`
	BrokerDealerCRD       table.ID `from:"associatedBDCRDNumber" doc:"Its CRD number."`
	BrokerDealerCRDIsNone bool     `from:"associatedBDCRDNumber" when:"None" doc:"It has no CRD number."`
	Address               `from:"recipientAddress"`
	States                []string   `from:"statesOfSolicitationList/state|statesOfSolicitationList/value" doc:"Where it solicits: place codes, or All States."`
	StateNames            []string   `from:"statesOfSolicitationList/description" doc:"The names of those places."`
	SolicitsAbroad        table.Bool `from:"foreignSolicitation" doc:"It also solicits outside the US."`
}

func (r *formDRecipient) finish(f *filing) {
	f.addParty(party{relation: "sales-recipient", name: typedName(r.Name), crd: r.CRD, address: r.filed()})
	f.addParty(party{relation: "broker-dealer", name: companyName(r.BrokerDealerName), crd: r.BrokerDealerCRD})
}

type formDSignature struct {
	_ struct{} `table:"form_d_signatures" doc:"One row per signature on a Form D."`
	Line
	IssuerName    string     `from:"issuerName" doc:"The issuer signed for."`
	Signature     string     `from:"signatureName" doc:"The signature as typed."`
	Name          string     `from:"nameOfSigner" doc:"The signer's name."`
	Title         string     `from:"signatureTitle" doc:"The signer's title."`
	SignatureDate table.Date `from:"signatureDate" doc:"The date signed."`
}

func (s *formDSignature) finish(f *filing) {
	f.addParty(party{relation: "signer", name: typedName(s.Name), titles: titles(s.Title)})
}
