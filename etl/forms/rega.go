package forms

import (
	"cmp"
	"slices"

	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Form 1-A is the offering statement of Regulation A. Only Part I is XML; the
// circular and its exhibits dwarf it, so an original's file number comes from
// filing_parties. A withdrawal (1-A-W) is a letter, and has no tables.
var regulationA = &Family{
	Name:      "reg-a",
	Version:   1,
	Types:     []string{"1-A", "1-A/A", "1-A POS"},
	Fetch:     PrimaryDocument,
	Documents: []any{regAOffering{}},
}

type regAOffering struct {
	_ struct{} `table:"reg_a_offerings" from:"edgarSubmission" doc:"One row per Form 1-A or amendment. Each restates the offering, and its amounts are offered, never raised."`
	Filed
	Form                       string     `from:"headerData/submissionType" doc:"1-A; 1-A/A before qualification, 1-A POS after it."`
	CIK                        table.ID   `from:"headerData/filerInfo/filer/issuerCredentials/cik" doc:"The issuer."`
	IssuerName                 string     `doc:"Its name."`
	FileNumber                 string     `from:"headerData/filerInfo/filer/offeringFileNumber" doc:"The offering. An original's XML lacks it: see filing_parties."`
	DraftFileNumber            string     `from:"headerData/filerInfo/filer/dosFileNumber" doc:"The file number of a draft submitted earlier."`
	IsUnchangedSinceLastFiling table.Bool `from:"headerData/filerInfo/flags/sinceLastFiling" doc:"Part I has not changed since the last filing."`
	regAOffice                 `from:"formData/issuerInfo"`
	regACorrespondent          `from:"formData/issuerInfo" col:"correspondent_" doc:"Whom the SEC's staff should call."`
	regAFinancials             `from:"formData/issuerInfo"`
	IsEligible                 table.Bool `from:"formData/issuerEligibility/certifyIfTrue" doc:"Item 2: the issuer certifies that it may use Regulation A."`
	IsNotDisqualified          table.Bool `from:"formData/applicationRule262/certifyIfNotDisqualified" doc:"Item 3: nobody involved is disqualified under Rule 262."`
	DisclosesBadActor          table.Bool `from:"formData/applicationRule262/certifyIfBadActor" doc:"Item 3: the circular has a bad actor disclosure."`
	regATerms                  `from:"formData/summaryInfo"`
	OfferedIn                  []string   `from:"formData/juridictionSecuritiesOffered/issueJuridicationSecuritiesOffering" doc:"Item 5: where the issuer offers, as EDGAR place codes."`
	DealersOfferIn             []string   `from:"formData/juridictionSecuritiesOffered/dealersJuridicationSecuritiesOffering" doc:"Item 5: where dealers offer."`
	DealersOfferNowhere        table.Bool `from:"formData/juridictionSecuritiesOffered/jurisdictionsOfSecOfferedNone" doc:"Item 5: no dealer offers."`
	DealersOfferInSame         table.Bool `from:"formData/juridictionSecuritiesOffered/jurisdictionsOfSecOfferedSame" doc:"Item 5: dealers offer where the issuer does."`
	NoUnregisteredSales        table.Bool `from:"formData/unregisteredSecurities/ifUnregsiteredNone" doc:"Item 6: no unregistered securities were issued in the past year."`
	UnregisteredSaleNote       string     `from:"formData/unregisteredSecuritiesAct/securitiesActExcemption" doc:"Item 6: the exemption that such issues relied on."`
	envelope

	CoFilers          xmlbind.Rows[regACoFiler]          `from:"headerData/coIssuerInfo/co-filer"`
	Issuers           xmlbind.Rows[regAIssuer]           `from:"formData/employeesInfo"`
	Securities        xmlbind.Rows[regASecurity]         `from:"formData/commonEquity|formData/preferredEquity|formData/debtSecurities"`
	UnregisteredSales xmlbind.Rows[regAUnregisteredSale] `from:"formData/securitiesIssued"`

	jurisdiction string `col:"-"`
}

func (o *regAOffering) finish(f *filing) {
	o.FileNumber = cmp.Or(o.FileNumber, f.fileNumberInHeader(o.CIK))
	f.addParty(o.issuer(o.CIK, o.IssuerName, o.jurisdiction))
	f.addParty(party{relation: "correspondent", name: typedName(o.CorrespondentName)})
	f.addParty(party{relation: "auditor", name: companyName(o.AuditorName)})
	o.addParties(f)
}

// regAOffice is the issuer's principal executive office.
type regAOffice struct {
	Address `doc:"Principal executive office."`
	Phone   string `from:"phoneNumber|phone" doc:"Its phone number."`
}

func (o *regAOffice) issuer(cik table.ID, name, jurisdiction string) party {
	return party{
		relation: "issuer", name: companyName(name), cik: cik, isSubject: true,
		address: o.filed(), phone: o.Phone, jurisdiction: jurisdiction,
	}
}

type regACorrespondent struct {
	CorrespondentName    string   `from:"connectionName" col:"name" doc:"Name."`
	CorrespondentStreet1 string   `from:"connectionStreet1" col:"street1" doc:"First street line."`
	CorrespondentStreet2 string   `from:"connectionStreet2" col:"street2" doc:"Second street line."`
	CorrespondentCity    string   `from:"connectionCity" col:"city" doc:"City."`
	CorrespondentPlace   string   `from:"connectionStateOrCountry" col:"state_or_country" doc:"EDGAR place code."`
	CorrespondentZIP     string   `from:"connectionZipCode" col:"postal_code" doc:"Postal code."`
	CorrespondentPhone   string   `from:"connectionPhoneNumber" col:"phone" doc:"Phone number."`
	CorrespondentEmails  []string `from:"commentsEmailAddress" col:"emails" doc:"Where comment letters go."`
}

type regAFinancials struct {
	IndustryGroup             string         `from:"industryGroup" doc:"Banking, Insurance or Other: it decides which lines below are filled."`
	Cash                      table.Decimal2 `from:"cashEquivalents" doc:"Cash and equivalents, in USD."`
	InvestmentSecurities      table.Decimal2 `from:"investmentSecurities" doc:"Investment securities, in USD."`
	TotalInvestments          table.Decimal2 `from:"totalInvestments" doc:"An insurer's total investments, in USD."`
	AccountsReceivable        table.Decimal2 `from:"accountsReceivable" doc:"Accounts and notes receivable, in USD."`
	Loans                     table.Decimal2 `from:"loans" doc:"A bank's loans, in USD."`
	PropertyAndEquipment      table.Decimal2 `from:"propertyPlantEquipment|propertyAndEquipment" doc:"Property, plant and equipment, in USD."`
	TotalAssets               table.Decimal2 `from:"totalAssets" doc:"Total assets, in USD."`
	AccountsPayable           table.Decimal2 `from:"accountsPayable" doc:"Accounts payable and accrued liabilities, in USD."`
	PolicyLiabilities         table.Decimal2 `from:"policyLiabilitiesAndAccruals" doc:"An insurer's policy liabilities and accruals, in USD."`
	Deposits                  table.Decimal2 `from:"deposits" doc:"A bank's deposits, in USD."`
	LongTermDebt              table.Decimal2 `from:"longTermDebt" doc:"Long-term debt, in USD."`
	TotalLiabilities          table.Decimal2 `from:"totalLiabilities" doc:"Total liabilities, in USD."`
	StockholdersEquity        table.Decimal2 `from:"totalStockholderEquity" doc:"Total stockholders' equity, in USD."`
	TotalLiabilitiesAndEquity table.Decimal2 `from:"totalLiabilitiesAndEquity" doc:"Total liabilities and equity, in USD."`
	Revenue                   table.Decimal2 `from:"totalRevenues" doc:"Total revenues, in USD."`
	InterestIncome            table.Decimal2 `from:"totalInterestIncome" doc:"A bank's interest income, in USD."`
	CostOfRevenue             table.Decimal2 `from:"costAndExpensesApplToRevenues" doc:"Costs and expenses applicable to revenues, in USD."`
	InterestExpense           table.Decimal2 `from:"totalInterestExpenses" doc:"A bank's interest expense, in USD."`
	Depreciation              table.Decimal2 `from:"depreciationAndAmortization" doc:"Depreciation and amortisation, in USD."`
	NetIncome                 table.Decimal2 `from:"netIncome" doc:"Net income, in USD."`
	BasicEPS                  table.Decimal2 `from:"earningsPerShareBasic" doc:"Basic earnings per share, in USD."`
	DilutedEPS                table.Decimal2 `from:"earningsPerShareDiluted" doc:"Diluted earnings per share, in USD."`
	AuditorName               string         `from:"nameAuditor" doc:"The auditor, if any."`
}

type regATerms struct {
	Tier                     string         `from:"indicateTier1Tier2Offering" doc:"Item 4: Tier1 or Tier2."`
	AuditStatus              string         `from:"financialStatementAuditStatus" doc:"Audited or Unaudited."`
	SecurityTypes            []string       `from:"securitiesOfferedTypes" doc:"The kinds of security offered."`
	OtherSecurity            string         `from:"securitiesOfferedOtherDesc" doc:"The kind, where that is Other."`
	IsDelayedOrContinuous    table.Bool     `from:"offerDelayedContinuousFlag" doc:"It is a delayed or continuous offering."`
	LastsMoreThanOneYear     table.Bool     `from:"offeringYearFlag" doc:"The offering is meant to last more than a year."`
	IsPricedLater            table.Bool     `from:"offeringAfterQualifFlag" doc:"It is to be priced after qualification."`
	IsBestEfforts            table.Bool     `from:"offeringBestEffortsFlag" doc:"It is a best efforts offering."`
	TestedTheWaters          table.Bool     `from:"solicitationProposedOfferingFlag" doc:"The issuer has solicited interest."`
	IncludesAffiliateResales table.Bool     `from:"resaleSecuritiesAffiliatesFlag" doc:"Affiliates are reselling securities."`
	SecuritiesOffered        table.Decimal0 `from:"securitiesOffered" doc:"The number of securities offered."`
	SecuritiesOutstanding    table.Decimal0 `from:"outstandingSecurities" doc:"The number of that class outstanding."`
	PricePerSecurity         table.Decimal6 `from:"pricePerSecurity" doc:"In USD."`
	OfferedByIssuer          table.Decimal2 `from:"issuerAggregateOffering" doc:"Offered for the issuer, in USD."`
	OfferedByHolders         table.Decimal2 `from:"securityHolderAggegate" doc:"Offered for selling holders, in USD."`
	SoldInPastYear           table.Decimal2 `from:"qualificationOfferingAggregate" doc:"Sold under qualified statements in the 12 months before, in USD."`
	OfferedConcurrently      table.Decimal2 `from:"concurrentOfferingAggregate" doc:"Expected to be sold under other statements at the same time, in USD."`
	TotalAggregateOffering   table.Decimal2 `from:"totalAggregateOffering" doc:"The sum of those four, which is held against the tier's limit. It is not this offering's size."`
	regAFees
	EstimatedNetProceeds table.Decimal2 `from:"estimatedNetAmount" doc:"What the issuer expects after fees, in USD."`
}

// regAFees is the table of fees: expected on Form 1-A, paid on Forms 1-K and 1-Z.
type regAFees struct {
	Underwriters          []string       `from:"underwritersServiceProviderName|underwrittenSpName" doc:"The underwriters."`
	UnderwriterFees       table.Decimal2 `from:"underwritersFees|underwriterFees" doc:"Their fees, in USD."`
	SalesAgents           []string       `from:"salesCommissionsServiceProviderName|salesCommissionsSpName" doc:"Who receives sales commissions."`
	SalesCommissions      table.Decimal2 `from:"salesCommissionsServiceProviderFees|salesCommissionsFee" doc:"Those commissions, in USD."`
	Finders               []string       `from:"findersFeesServiceProviderName|findersSpName" doc:"The finders."`
	FindersFees           table.Decimal2 `from:"finderFeesFee|findersFees" doc:"Their fees, in USD."`
	Accountants           []string       `from:"auditorServiceProviderName|auditorSpName" doc:"Who is paid for accounting or audit."`
	AccountingFees        table.Decimal2 `from:"auditorFees" doc:"Their fees, in USD."`
	LawFirms              []string       `from:"legalServiceProviderName|legalSpName" doc:"Who is paid for legal work."`
	LegalFees             table.Decimal2 `from:"legalFees" doc:"Their fees, in USD."`
	Promoters             []string       `from:"promotersServiceProviderName|promoterSpName" doc:"The promoters."`
	PromoterFees          table.Decimal2 `from:"promotersFees" doc:"Their fees, in USD."`
	BlueSkyProviders      []string       `from:"blueSkyServiceProviderName|blueSkySpName" doc:"Who is paid for state compliance; often just the states."`
	BlueSkyFees           table.Decimal2 `from:"blueSkyFees" doc:"Their fees, in USD."`
	BrokerDealerCRD       table.ID       `from:"brokerDealerCrdNumber|crdNumberBrokerDealer" doc:"The CRD number of any broker or dealer listed."`
	BrokerDealerCRDIsNone bool           `from:"brokerDealerCrdNumber|crdNumberBrokerDealer" when:"0" doc:"That number reads 0, for none."`
	Note                  string         `from:"clarificationResponses" doc:"The filer's note on the amounts."`
}

func (r *regAFees) addParties(f *filing) {
	add := func(relation string, firms []string, crd table.ID) {
		for _, name := range firms {
			f.addParty(party{relation: relation, name: companyName(name), crd: crd})
		}
	}
	underwriters, agents := normalize.Firms(r.Underwriters), normalize.Firms(r.SalesAgents)
	var crd table.ID
	if len(normalize.Firms(slices.Concat(underwriters, agents))) == 1 { // the form does not say whose number it is
		crd = r.BrokerDealerCRD
	}
	add("underwriter", underwriters, crd)
	add("sales-agent", agents, crd)
	add("finder", normalize.Firms(r.Finders), 0)
	add("accountant", normalize.Firms(r.Accountants), 0)
	add("law-firm", normalize.Firms(r.LawFirms), 0)
	add("promoter", normalize.Firms(r.Promoters), 0)
}

type regACoFiler struct {
	_ struct{} `table:"reg_a_co_filers" doc:"One row per co-issuer under whose CIK a Form 1-A is also filed."`
	Line
	coFiler
}

type coFiler struct {
	CIK        table.ID `from:"coIssuerCredentials/cik" doc:"The co-issuer's CIK."`
	FileNumber string   `from:"coIssuerFileNumber|fileNumber" doc:"Its file number."`
	CCC        string   `from:"coIssuerCredentials/ccc" doc:"Its access code; EDGAR masks it."`
}

type regAIssuer struct {
	_ struct{} `table:"reg_a_issuers" doc:"One row per issuer or co-issuer on a Form 1-A."`
	Line
	regAEntity
	YearFormed        table.Int `from:"yearIncorporation" doc:"The year in which it was formed."`
	SIC               string    `from:"sicCode" doc:"Its industry code."`
	FullTimeEmployees table.Int `from:"fullTimeEmployees" doc:"Its full-time employees."`
	PartTimeEmployees table.Int `from:"partTimeEmployees" doc:"Its part-time employees."`
}

// The primary issuer's address comes later, so the offering names that party.
func (i *regAIssuer) finish(f *filing) {
	if offering := f.at.Parent.Pointer.(*regAOffering); i.CIK == offering.CIK {
		offering.IssuerName, offering.jurisdiction = i.Name, i.Jurisdiction
		return
	}
	f.addParty(i.coIssuer())
}

type regAEntity struct {
	CIK          table.ID `from:"cik" doc:"The issuer's CIK."`
	Name         string   `from:"issuerName" doc:"Its name."`
	Jurisdiction string   `from:"jurisdictionOrganization" doc:"Where it is organised, as an EDGAR place code."`
	EIN          string   `from:"irsNum" doc:"Its tax number."`
}

func (e *regAEntity) coIssuer() party {
	return party{relation: "co-issuer", name: companyName(e.Name), cik: e.CIK, jurisdiction: e.Jurisdiction}
}

type regASecurity struct {
	_ struct{} `table:"reg_a_securities" doc:"One row per class of outstanding securities on a Form 1-A. Filers without one still send a row, of zero."`
	Line
	Kind        string         `doc:"commonEquity, preferredEquity or debtSecurities."`
	ClassName   string         `from:"commonEquityClassName|preferredEquityClassName|debtSecuritiesClassName" doc:"The class."`
	Outstanding table.Decimal0 `from:"outstandingCommonEquity|outstandingPreferredEquity|outstandingDebtSecurities" doc:"Units outstanding."`
	CUSIP       string         `from:"commonCusipEquity|preferredCusipEquity|cusipDebtSecurities" doc:"Its CUSIP as typed; mostly a placeholder."`
	TradedOn    string         `from:"publiclyTradedCommonEquity|publiclyTradedPreferredEquity|publiclyTradedDebtSecurities" doc:"Where it trades, if anywhere."`
}

func (s *regASecurity) finish(f *filing) { s.Kind = f.at.Element }

type regAUnregisteredSale struct {
	_ struct{} `table:"reg_a_unregistered_sales" doc:"One row per issue of unregistered securities in the year before a Form 1-A (Item 6)."`
	Line
	IssuerName           string         `from:"securitiesIssuerName" doc:"Who issued them."`
	SecurityTitle        string         `from:"securitiesIssuerTitle" doc:"The security."`
	SecuritiesIssued     table.Decimal0 `from:"securitiesIssuedTotalAmount" doc:"How many were issued."`
	SoldByInsiders       table.Decimal0 `from:"securitiesPrincipalHolderAmount" doc:"How many were sold by or for insiders."`
	Consideration        string         `from:"securitiesIssuedAggregateAmount" doc:"What was paid for those issued, in free text."`
	InsiderConsideration string         `from:"aggregateConsiderationBasis" doc:"What was paid for those sold by insiders."`
}
