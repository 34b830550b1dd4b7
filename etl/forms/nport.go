package forms

import (
	"cmp"

	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Form N-PORT lists the portfolio of one series of a registered fund. Its
// exhibit repeats the holdings in HTML, and the XML names all that the header does.
//
// The schema allows 24 digits, with the point anywhere. Amounts keep 12
// places. Rates and ratios, which filers compute and leave unrounded, keep 24.
var nport = &Family{
	Name:      "n-port",
	Version:   1,
	Types:     []string{"NPORT-P", "NPORT-P/A"},
	Fetch:     PrimaryDocument,
	Documents: []any{nportFiling{}},
}

type nportFiling struct {
	_ struct{} `table:"nport_filings" from:"edgarSubmission" doc:"One row per Form N-PORT: one series of a fund on one date. An amendment restates the whole report."`
	Filed
	Form                    string `from:"headerData/submissionType" doc:"NPORT-P or NPORT-P/A."`
	PreviousAccessionNumber string `from:"headerData/accessionNumber" doc:"The report that it amends."`

	nportGeneral `from:"formData/genInfo"`
	nportFund    `from:"formData/fundInfo"`

	SignedFor     string     `from:"formData/signature/nameOfApplicant" doc:"The registrant, as the signature block names it."`
	SignerName    string     `from:"formData/signature/signerName" doc:"Who signs."`
	SignerTitle   string     `from:"formData/signature/title" doc:"The signer's title."`
	Signature     string     `from:"formData/signature/signature" doc:"The signature as typed."`
	SignatureDate table.Date `from:"formData/signature/dateSigned" doc:"The date signed."`

	FilerCIK              table.ID   `from:"headerData/filerInfo/filer/issuerCredentials/cik" doc:"The CIK under which it was filed."`
	FilerSeriesID         string     `from:"headerData/filerInfo/seriesClassInfo/seriesId" doc:"The series under which it was filed."`
	ClassIDs              []string   `from:"headerData/filerInfo/seriesClassInfo/classId" col:"class_ids" doc:"The series' share classes, such as C000032728."`
	FilerFileNumber       string     `from:"headerData/filerInfo/filer/fileNumber" doc:"The file number sent with a confirming copy."`
	InvestmentCompanyType string     `from:"headerData/filerInfo/invstCompanyType" doc:"The form on which the fund registered, such as N-1A."`
	IsConfidential        table.Bool `from:"headerData/isConfidential" doc:"The report is not public."`
	envelope
	placeholders

	Holdings xmlbind.Rows[nportHolding] `from:"formData/invstOrSecs/invstOrSec"`
	Notes    xmlbind.Rows[nportNote]    `from:"formData/explntrNotes/explntrNote"`
}

type nportGeneral struct {
	CIK            table.ID   `from:"regCik" doc:"The registrant: the trust or company that the series belongs to."`
	RegistrantName string     `from:"regName" doc:"Its name."`
	RegistrantLEI  string     `from:"regLei" doc:"Its LEI, as typed."`
	FileNumber     string     `from:"regFileNumber" doc:"Its Investment Company Act file number."`
	Street1        string     `from:"regStreet1" doc:"First street line."`
	Street2        string     `from:"regStreet2" doc:"Second street line."`
	City           string     `from:"regCity" doc:"City."`
	Region         string     `from:"regStateConditional/@regState" doc:"ISO 3166-2 state or province, such as US-NY."`
	Country        string     `from:"regCountry|regStateConditional/@regCountry" doc:"ISO 3166-1 country."`
	PostalCode     string     `from:"regZipOrPostalCode" doc:"Postal code."`
	Phone          string     `from:"regPhone" doc:"The registrant's phone."`
	SeriesID       string     `from:"seriesId" doc:"The series, such as S000012000; NULL for a fund without series."`
	SeriesName     string     `from:"seriesName" doc:"The series' name."`
	SeriesLEI      string     `from:"seriesLei" doc:"The series' LEI, as typed."`
	FiscalYearEnd  table.Date `from:"repPdEnd" doc:"The end of the fund's fiscal year. It is not the date of the holdings."`
	ReportDate     table.Date `from:"repPdDate" doc:"The date of the holdings."`
	IsFinalFiling  table.Bool `from:"isFinalFiling" doc:"The fund expects to file no more."`
}

type nportFund struct {
	TotalAssets                 table.Decimal12 `from:"totAssets" doc:"Total assets, in USD."`
	TotalLiabilities            table.Decimal12 `from:"totLiabs" doc:"Total liabilities, in USD."`
	NetAssets                   table.Decimal12 `from:"netAssets" doc:"Net assets, in USD."`
	MiscellaneousSecurities     table.Decimal12 `from:"assetsAttrMiscSec" doc:"Assets in securities that Part D lists in confidence."`
	AssetsInForeignSubsidiaries table.Decimal12 `from:"assetsInvested" doc:"Assets invested in a controlled foreign corporation."`
	ShortDebtToBanks            table.Decimal12 `from:"amtPayOneYrBanksBorr" doc:"Borrowings due within a year to banks and other financial institutions."`
	ShortDebtToControlled       table.Decimal12 `from:"amtPayOneYrCtrldComp" doc:"Borrowings due within a year to controlled companies."`
	ShortDebtToAffiliates       table.Decimal12 `from:"amtPayOneYrOthAffil" doc:"Borrowings due within a year to other affiliates."`
	ShortDebtToOthers           table.Decimal12 `from:"amtPayOneYrOther" doc:"Borrowings due within a year to others."`
	LongDebtToBanks             table.Decimal12 `from:"amtPayAftOneYrBanksBorr" doc:"Borrowings due after a year to banks and other financial institutions."`
	LongDebtToControlled        table.Decimal12 `from:"amtPayAftOneYrCtrldComp" doc:"Borrowings due after a year to controlled companies."`
	LongDebtToAffiliates        table.Decimal12 `from:"amtPayAftOneYrOthAffil" doc:"Borrowings due after a year to other affiliates."`
	LongDebtToOthers            table.Decimal12 `from:"amtPayAftOneYrOther" doc:"Borrowings due after a year to others."`
	DelayedDeliveryPayables     table.Decimal12 `from:"delayDeliv" doc:"Payable for investments bought for delayed delivery or on another firm commitment."`
	StandbyCommitmentPayables   table.Decimal12 `from:"standByCommit" doc:"Payable for investments bought on a standby commitment."`
	LiquidationPreference       table.Decimal12 `from:"liquidPref" doc:"The liquidation preference of the fund's preferred stock."`
	OtherCash                   table.Decimal12 `from:"cshNotRptdInCorD" doc:"Cash and equivalents that are not among the holdings."`

	InvestmentGrade      nportTenors `from:"creditSprdRiskInvstGrade" col:"spread_risk_investment_grade_" doc:"Change in value for 1 basis point of investment-grade credit spread."`
	HighYield            nportTenors `from:"creditSprdRiskNonInvstGrade" col:"spread_risk_high_yield_" doc:"Change in value for 1 basis point of other credit spread."`
	HasNonCashCollateral table.Bool  `from:"isNonCashCollateral|aggregateCondition/@isNonCashCollateral" doc:"A borrower of its securities gave collateral other than cash."`

	Month1          nportMonth `from:"mon1Flow|returnInfo/othMon1" col:"month1_" doc:"First month of the quarter."`
	Month2          nportMonth `from:"mon2Flow|returnInfo/othMon2" col:"month2_" doc:"Second month."`
	Month3          nportMonth `from:"mon3Flow|returnInfo/othMon3" col:"month3_" doc:"Third month."`
	DerivativeGains table.JSON `from:"returnInfo/monthlyReturnCats" doc:"Item B.5.c: monthly gains on derivatives, by contract and instrument."`

	Liquidity                  table.JSON      `from:"liquidInvst" doc:"Item B.7: the minimum of highly liquid investments; not public."`
	PledgedLiquidInvestments   table.JSON      `from:"derivTrans" doc:"Item B.8: liquid investments pledged for derivatives; not public."`
	DerivativeExposure         table.JSON      `from:"derivExposureInfo" doc:"Item B.9: the exposure of a limited user of derivatives; not public."`
	MedianVaRPercent           table.Decimal24 `from:"varInfo/medianDailyVarPct" col:"median_var_percent" doc:"Median daily value at risk, as a percentage of net assets."`
	MedianVaRRatioPercent      table.Decimal24 `from:"varInfo/fundsDesignatedInfo/medianVarRatioPct" col:"median_var_ratio_percent" doc:"Median value at risk, as a percentage of the designated index's."`
	DesignatedIndex            string          `from:"varInfo/fundsDesignatedInfo/nameDesignatedIndex" doc:"The index against which value at risk is tested."`
	DesignatedIndexID          string          `from:"varInfo/fundsDesignatedInfo/indexIdentifier" doc:"That index's identifier."`
	BacktestingExceptions      table.Int       `from:"varInfo/backtestingResults" doc:"Exceptions found in backtesting the value at risk."`
	NameTerms                  []string        `from:"namesRuleInvstPolicy/terms/termInformation/@term" doc:"The terms in the fund's name that its 80% policy covers."`
	NameTermDefinitions        []string        `from:"namesRuleInvstPolicy/terms/termInformation/@definitionofTerm" doc:"Their definitions, in the same order."`
	EightyPercentBasketPercent table.Decimal24 `from:"namesRuleInvstPolicy/fundsEightyPercentBasket" doc:"The percentage of assets that fits the fund's name."`

	RateRisks    xmlbind.Rows[nportRateRisk]    `from:"curMetrics/curMetric"`
	Borrowers    xmlbind.Rows[nportBorrower]    `from:"borrowers/borrower"`
	Collateral   xmlbind.Rows[nportCollateral]  `from:"aggregateCondition/aggregateInfos/aggregateInfo"`
	ClassReturns xmlbind.Rows[nportClassReturn] `from:"returnInfo/monthlyTotReturns/monthlyTotReturn"`
}

type nportTenors struct {
	Months3 table.Decimal24 `from:"@period3Mon" col:"3m" doc:"At 3 months."`
	Years1  table.Decimal24 `from:"@period1Yr" col:"1y" doc:"At 1 year."`
	Years5  table.Decimal24 `from:"@period5Yr" col:"5y" doc:"At 5 years."`
	Years10 table.Decimal24 `from:"@period10Yr" col:"10y" doc:"At 10 years."`
	Years30 table.Decimal24 `from:"@period30Yr" col:"30y" doc:"At 30 years."`
}

type nportMonth struct {
	Sales          table.Decimal12 `from:"@sales" doc:"Shares sold, in USD."`
	Reinvestment   table.Decimal12 `from:"@reinvestment" doc:"Shares sold by reinvesting distributions, in USD."`
	Redemptions    table.Decimal12 `from:"@redemption" doc:"Shares redeemed, in USD. Filers differ on the sign."`
	RealizedGain   table.Decimal12 `from:"@netRealizedGain" doc:"Net realised gain, apart from derivatives."`
	UnrealizedGain table.Decimal12 `from:"@netUnrealizedAppr" doc:"Net change in unrealised gain, apart from derivatives."`
}

func (n *nportFiling) finish(f *filing) {
	f.addParty(party{
		relation: "registrant", name: companyName(n.RegistrantName), cik: cmp.Or(n.CIK, n.FilerCIK), lei: n.RegistrantLEI, phone: n.Phone, isSubject: true,
		address: normalize.Address{
			Street1: n.Street1, Street2: n.Street2, City: n.City, Place: cmp.Or(n.Region, placeOfCountry(n.Country)), PostalCode: n.PostalCode,
		},
	})
	f.addParty(party{relation: "series", name: companyName(n.SeriesName), lei: n.SeriesLEI})
	f.addParty(party{relation: "signer", name: typedName(n.SignerName), titles: titles(n.SignerTitle)})
}

// placeOfCountry returns EDGAR's code for an ISO country. Read as it stands, KY would be Kentucky and not the Cayman Islands.
func placeOfCountry(iso string) string {
	for _, place := range normalize.Places() {
		if iso != "" && place.Country == iso && place.Region == "" {
			return place.Code
		}
	}
	return ""
}

type nportRateRisk struct {
	_ struct{} `table:"nport_rate_risks" doc:"One row per currency in which a fund reports its interest rate risk."`
	Line
	Currency string      `from:"curCd" doc:"ISO currency."`
	DV01     nportTenors `from:"intrstRtRiskdv01" col:"dv01_" doc:"Change in value for 1 basis point of interest rates."`
	DV100    nportTenors `from:"intrstRtRiskdv100" col:"dv100_" doc:"Change in value for 100 basis points of interest rates."`
}

type nportBorrower struct {
	_ struct{} `table:"nport_borrowers" doc:"One row per borrower of a fund's securities."`
	Line
	Name     string          `from:"@name" doc:"The borrower."`
	LEI      string          `from:"@lei" doc:"Its LEI, as typed."`
	ValueUSD table.Decimal12 `from:"@aggrVal" doc:"The value of the securities on loan to it."`
}

func (b *nportBorrower) finish(f *filing) {
	f.addParty(party{relation: "borrower", name: companyName(b.Name), lei: b.LEI})
}

type nportCollateral struct {
	_ struct{} `table:"nport_collateral" doc:"One row per category of non-cash collateral that a fund holds for lent securities."`
	Line
	Category        string          `from:"invstCat|invstCatConditional/@invstCat" doc:"The kind of investment, such as UST."`
	OtherCategory   string          `from:"invstCatConditional/@otherDesc" doc:"What another kind is."`
	PrincipalAmount table.Decimal12 `from:"@amt" doc:"Its principal amount."`
	ValueUSD        table.Decimal12 `from:"@collatrl" doc:"Its value."`
	placeholders
}

type nportClassReturn struct {
	_ struct{} `table:"nport_class_returns" doc:"One row per share class in a Form N-PORT, with its monthly total returns."`
	Line
	ClassID       string          `from:"@classId" doc:"The class, such as C000032728."`
	Month1Percent table.Decimal24 `from:"@rtn1" doc:"The return in the first month of the quarter: 1.5 is 1.5%."`
	Month2Percent table.Decimal24 `from:"@rtn2" doc:"In the second month."`
	Month3Percent table.Decimal24 `from:"@rtn3" doc:"In the third month."`
	placeholders
}

type nportNote struct {
	_ struct{} `table:"nport_notes" doc:"One row per explanatory note in a Form N-PORT."`
	Line
	Item string `from:"@noteItem" doc:"The item of the form that it explains, such as B.5.a."`
	Text string `from:"@note" doc:"The note."`
}

type nportHolding struct {
	_ struct{} `table:"nport_holdings" doc:"One row per investment in a Form N-PORT, amended or not. See fund_holdings for the latest reports."`
	Line
	IssuerName   string   `from:"name" doc:"The issuer; for a derivative, often the counterparty."`
	IssuerLEI    string   `from:"lei" doc:"Its LEI, as typed; N/A if there is none."`
	Title        string   `from:"title" doc:"The title of the issue."`
	CUSIP        string   `from:"cusip" doc:"Its CUSIP, as typed; N/A or 000000000 if there is none."`
	ISINs        []string `from:"identifiers/isin/@value" col:"isins" doc:"Its ISINs."`
	Tickers      []string `from:"identifiers/ticker/@value" doc:"Its tickers, as typed."`
	OtherIDs     []string `from:"identifiers/other/@value" col:"other_ids" doc:"Its other identifiers."`
	OtherIDTypes []string `from:"identifiers/other/@otherDesc" doc:"What those are, in the same order."`

	Balance            table.Decimal12 `from:"balance" doc:"The amount held, in the units given."`
	Units              string          `from:"units" doc:"NS shares, PA principal amount, NC contracts, OU other."`
	OtherUnits         string          `from:"descOthUnits" doc:"What other units are."`
	Currency           string          `from:"curCd|currencyConditional/@curCd" doc:"The ISO currency in which it is denominated."`
	ExchangeRate       table.Decimal24 `from:"currencyConditional/@exchangeRt" doc:"The exchange rate used for its value."`
	ValueUSD           table.Decimal12 `from:"valUSD" doc:"Its value in USD; negative for a liability."`
	PercentOfNetAssets table.Decimal24 `from:"pctVal" doc:"Its share of net assets: 1.5 is 1.5%."`
	PayoffProfile      string          `from:"payoffProfile" doc:"Long or Short; N/A for a derivative."`

	AssetCategory           string     `from:"assetCat|assetConditional/@assetCat" doc:"EC common equity, EP preferred, DBT debt, DE equity derivative, RA repurchase agreement, and so on."`
	OtherAssetCategory      string     `from:"assetConditional/@desc" doc:"What another kind of asset is."`
	IssuerCategory          string     `from:"issuerCat|issuerConditional/@issuerCat" doc:"CORP corporate, UST US Treasury, MUN municipal, RF registered fund, and so on."`
	OtherIssuerCategory     string     `from:"issuerConditional/@desc" doc:"What another kind of issuer is."`
	Country                 string     `from:"invCountry" doc:"The ISO country in which the issuer is organised."`
	RiskCountry             string     `from:"invOthCountry" doc:"The ISO country of its economic exposure, if another."`
	IsRestricted            table.Bool `from:"isRestrictedSec" doc:"It is a restricted security."`
	FairValueLevel          string     `from:"fairValLevel" doc:"1, 2 or 3 in the fair value hierarchy, or N/A."`
	IsInEightyPercentBasket table.Bool `from:"isIncludedFunds80PercentBasket" doc:"It counts towards the 80% that must fit the fund's name."`
	IsWithheld              table.Bool `from:"notDissem" doc:"It is a miscellaneous security, which EDGAR does not publish."`
	Liquidity               string     `from:"fundCat" doc:"N/A where it has no liquidity class."`
	LiquidityClasses        table.JSON `from:"fundCats" doc:"Its liquidity classes; not public."`

	nportDebt    `from:"debtSec"`
	Repo         nportRepo  `from:"repurchaseAgrmt" col:"repo_" doc:"Repurchase agreement."`
	Derivative   table.JSON `from:"derivativeInfo" doc:"A derivative's terms, under the SEC's element names."`
	nportLending `from:"securityLending"`
	placeholders
}

type nportDebt struct {
	MaturityDate            table.Date      `from:"maturityDt" doc:"When a debt security matures."`
	CouponKind              string          `from:"couponKind" doc:"Fixed, Floating, Variable or None."`
	CouponPercent           table.Decimal24 `from:"annualizedRt" doc:"Its annual rate: 5 is 5%."`
	IsInDefault             table.Bool      `from:"isDefault" doc:"It is in default."`
	IsInArrears             table.Bool      `from:"areIntrstPmntsInArrs" doc:"Interest is in arrears or deferred."`
	IsPaidInKind            table.Bool      `from:"isPaidKind" doc:"Some interest is paid in kind."`
	IsMandatoryConvertible  table.Bool      `from:"isMandatoryConvrtbl" doc:"It must convert."`
	IsContingentConvertible table.Bool      `from:"isContngtConvrtbl" doc:"It converts on a contingency."`
	ConvertsInto            table.JSON      `from:"dbtSecRefInstruments" doc:"The instruments into which it converts."`
	ConversionRatios        table.JSON      `from:"currencyInfos" doc:"Its conversion ratio per 1,000 of each currency."`
	Delta                   string          `from:"delta" doc:"A convertible's delta. The schema allows any text, and EDGAR masks it."`
}

type nportRepo struct {
	Direction           string          `from:"transCat" doc:"Repurchase if the fund lends cash; otherwise Reverse repurchase."`
	IsCleared           table.Bool      `from:"clearedCentCparty/@isCleared|notClearedCentCparty/@isCleared" doc:"A central counterparty clears it."`
	CentralCounterparty string          `from:"clearedCentCparty/@centralCounterparty" doc:"That central counterparty."`
	Counterparties      table.JSON      `from:"notClearedCentCparty/counterpartyInfos" doc:"The counterparties, if it is not cleared."`
	IsTriParty          table.Bool      `from:"isTriParty" doc:"It is tri-party."`
	RatePercent         table.Decimal24 `from:"repurchaseRt" doc:"Its rate."`
	MaturityDate        table.Date      `from:"maturityDt" doc:"When it matures."`
	Collateral          table.JSON      `from:"repurchaseCollaterals" doc:"The securities behind it."`
}

type nportLending struct {
	IsCashCollateral       table.Bool      `from:"isCashCollateral|cashCollateralCondition/@isCashCollateral" doc:"Some of it reinvests cash collateral for lent securities."`
	CashCollateralValue    table.Decimal12 `from:"cashCollateralCondition/@cashCollateralVal" doc:"The value of that part."`
	IsNonCashCollateral    table.Bool      `from:"isNonCashCollateral|nonCashCollateralCondition/@isNonCashCollateral" doc:"Some of it was received as collateral for lent securities."`
	NonCashCollateralValue table.Decimal12 `from:"nonCashCollateralCondition/@nonCashCollateralVal" doc:"The value of that part."`
	IsOnLoan               table.Bool      `from:"isLoanByFund|loanByFundCondition/@isLoanByFund" doc:"Some of it is on loan."`
	LoanValue              table.Decimal12 `from:"loanByFundCondition/@loanVal" doc:"The value of that part."`
}
