package forms

import (
	"cmp"
	"strings"

	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Forms 3, 4 and 5 report what insiders hold and trade.
var ownership = &Family{
	Name:      "ownership",
	Version:   1,
	Types:     []string{"3", "3/A", "4", "4/A", "5", "5/A"},
	Fetch:     WholeSubmission,
	Documents: []any{ownershipFiling{}},
}

type ownershipFiling struct {
	_ struct{} `table:"ownership_filings" from:"ownershipDocument" doc:"One row per Form 3, 4 or 5."`
	Filed
	SchemaVersion             string     `from:"schemaVersion" doc:"The version of the SEC's schema."`
	Form                      string     `from:"documentType" doc:"3, 4 or 5, with /A for an amendment."`
	PeriodOfReport            table.Date `from:"periodOfReport" doc:"The event date (3), earliest transaction (4) or fiscal year end (5)."`
	OriginalFilingDate        table.Date `from:"dateOfOriginalSubmission" doc:"For an amendment, the day its original was filed."`
	NoSecuritiesOwned         table.Bool `from:"noSecuritiesOwned" doc:"Form 3: the owner holds nothing."`
	NotSubjectToSection16     table.Bool `from:"notSubjectToSection16" doc:"The owner is no longer an insider."`
	Form3HoldingsReported     table.Bool `from:"form3HoldingsReported" doc:"Form 5: it reports holdings that belonged on a Form 3."`
	Form4TransactionsReported table.Bool `from:"form4TransactionsReported" doc:"Form 5: it reports transactions that belonged on a Form 4."`
	IssuerCIK                 table.ID   `from:"issuer/issuerCik" doc:"The issuer of the securities."`
	IssuerName                string     `from:"issuer/issuerName" doc:"Its name."`
	IssuerTicker              string     `from:"issuer/issuerTradingSymbol" doc:"Its ticker, as typed."`
	IssuerForeignTicker       string     `from:"issuer/issuerForeignTradingSymbol" doc:"Its ticker abroad."`
	IsUnderTradingPlan        table.Bool `from:"aff10b5One" doc:"A transaction was made under a Rule 10b5-1(c) plan."`
	Remarks                   string     `from:"remarks" doc:"The filer's remarks."`

	Owners       xmlbind.Rows[ownershipOwner]       `from:"reportingOwner"`
	Transactions xmlbind.Rows[ownershipTransaction] `from:"nonDerivativeTable/nonDerivativeTransaction|derivativeTable/derivativeTransaction"`
	Holdings     xmlbind.Rows[ownershipHolding]     `from:"nonDerivativeTable/nonDerivativeHolding|derivativeTable/derivativeHolding"`
	Lines2003    xmlbind.Rows[ownershipLine2003]    `from:"nonDerivativeSecurity|derivativeSecurity"`
	Footnotes    xmlbind.Rows[ownershipFootnote]    `from:"footnotes/footnote"`
	Signatures   xmlbind.Rows[ownershipSignature]   `from:"ownerSignature"`
}

func (o *ownershipFiling) finish(f *filing) {
	f.addParty(party{relation: "issuer", name: companyName(o.IssuerName), cik: o.IssuerCIK, isSubject: true})
}

// issuerKey repeats the filing's issuer on its rows, so that a query for one issuer needs no join.
type issuerKey struct {
	IssuerCIK table.ID `doc:"The issuer of the securities."`
}

func (k *issuerKey) setIssuer(f *filing) {
	k.IssuerCIK = f.at.Parent.Pointer.(*ownershipFiling).IssuerCIK
}

type ownershipOwner struct {
	_ struct{} `table:"ownership_owners" doc:"One row per reporting owner on a Form 3, 4 or 5. Joint owners share the filing's lines: joining them multiplies trades."`
	Line
	issuerKey
	CIK  table.ID `from:"reportingOwnerId/rptOwnerCik" doc:"The owner's CIK."`
	Name string   `from:"reportingOwnerId/rptOwnerName" doc:"The owner's name; a person's reads LAST FIRST MIDDLE."`
	CCC  string   `from:"reportingOwnerId/rptOwnerCcc" doc:"The owner's access code; EDGAR does not publish it."`

	ownerAddress `from:"reportingOwnerAddress"`

	IsDirector        table.Bool `from:"reportingOwnerRelationship/isDirector" doc:"A director of the issuer."`
	IsOfficer         table.Bool `from:"reportingOwnerRelationship/isOfficer" doc:"An officer of the issuer."`
	IsTenPercentOwner table.Bool `from:"reportingOwnerRelationship/isTenPercentOwner" doc:"Owns more than 10% of a class."`
	IsOther           table.Bool `from:"reportingOwnerRelationship/isOther" doc:"Related in another way."`
	OfficerTitle      string     `from:"reportingOwnerRelationship/officerTitle" doc:"The officer's title."`
	OtherRelationship string     `from:"reportingOwnerRelationship/otherText" doc:"What the other relationship is."`
}

type ownerAddress struct {
	Street1            string     `from:"rptOwnerStreet1" doc:"First street line."`
	Street2            string     `from:"rptOwnerStreet2" doc:"Second street line."`
	City               string     `from:"rptOwnerCity" doc:"City."`
	StateOrCountry     string     `from:"rptOwnerState" doc:"EDGAR place code."`
	PostalCode         string     `from:"rptOwnerZipCode" doc:"Postal code."`
	StateOrCountryName string     `from:"rptOwnerStateDescription" doc:"The name of that place."`
	IsForeignAddress   table.Bool `from:"rptOwnerNonUSAddressFlag" doc:"The address is outside the US."`
	ForeignTerritory   string     `from:"rptOwnerNonUSStateTerritory" doc:"The state or territory of a foreign address."`
	Country            string     `from:"rptOwnerCountry" doc:"The EDGAR place code of a foreign address."`
	IsGoodAddress      table.Bool `from:"rptOwnerGoodAddress" doc:"EDGAR holds the address to be valid."`
}

func (o *ownershipOwner) finish(f *filing) {
	o.setIssuer(f)
	f.addParty(party{
		relation: "reporting-owner", name: edgarName(o.Name), cik: o.CIK, isFiler: true,
		titles: titles(ticked(o.IsDirector, "Director"), ticked(o.IsOfficer, "Officer"), o.OfficerTitle,
			ticked(o.IsTenPercentOwner, "10% Owner"), o.OtherRelationship),
		address: normalize.Address{
			Street1: o.Street1, Street2: o.Street2, City: o.City, Place: cmp.Or(o.StateOrCountry, o.Country), PostalCode: o.PostalCode,
		},
	})
}

func ticked(box table.Bool, title string) string {
	if box.Bool {
		return title
	}
	return ""
}

type ownershipTransaction struct {
	_ struct{} `table:"ownership_transactions" doc:"One row per transaction line of a Form 3, 4 or 5, derivative or not."`
	Line
	ownedSecurity
	ownershipTrade
	TransactionForm string `from:"transactionCoding/transactionFormType" doc:"The form on which it was due: 4 or 5."`
	ownedPosition
	FootnoteLinks xmlbind.Rows[ownershipFootnoteLink] `from:"**/footnoteId"`
}

type ownershipTrade struct {
	TransactionDate     table.Date     `from:"transactionDate/value" doc:"The date of the transaction, as filed."`
	DeemedExecutionDate table.Date     `from:"deemedExecutionDate/value" doc:"The date on which it is deemed executed, if another."`
	TransactionCode     string         `from:"transactionCoding/transactionCode" doc:"P purchase, S sale, A award, M exercise, F tax withheld, G gift, and so on."`
	InvolvesEquitySwap  table.Bool     `from:"transactionCoding/equitySwapInvolved" doc:"An equity swap was involved."`
	Timeliness          string         `from:"transactionTimeliness/value" doc:"E if reported early, L if late."`
	Shares              table.Decimal6 `from:"transactionAmounts/transactionShares/value" doc:"Shares, or derivative units, acquired or disposed of."`
	TotalValue          table.Decimal6 `from:"transactionAmounts/transactionTotalValue/value" doc:"The principal amount, given in place of shares."`
	PricePerShare       table.Decimal6 `from:"transactionAmounts/transactionPricePerShare/value|transactionAmounts/transactionValue/value" doc:"The price of each, as filed."`
	AcquiredOrDisposed  string         `from:"transactionAmounts/transactionAcquiredDisposedCode/value" doc:"A acquired, D disposed of."`
}

type ownershipHolding struct {
	_ struct{} `table:"ownership_holdings" doc:"One row per line of a Form 3, 4 or 5 that states a holding and no transaction."`
	Line
	ownedSecurity
	TransactionForm string `from:"transactionCoding/transactionFormType" doc:"3, for a holding reported late on a Form 5."`
	ownedPosition
	FootnoteLinks xmlbind.Rows[ownershipFootnoteLink] `from:"**/footnoteId"`
}

type ownedSecurity struct {
	issuerKey
	IsDerivative  bool           `doc:"The line is in Table II, derivative securities."`
	SecurityTitle string         `from:"securityTitle/value" doc:"The security."`
	ExercisePrice table.Decimal6 `from:"conversionOrExercisePrice/value" doc:"A derivative's conversion or exercise price."`
}

func (s *ownedSecurity) finish(f *filing) {
	s.setIssuer(f)
	s.IsDerivative = strings.HasPrefix(f.at.Element, "derivative")
}

type ownedPosition struct {
	ExercisableDate         table.Date     `from:"exerciseDate/value" doc:"When a derivative can first be exercised."`
	ExpirationDate          table.Date     `from:"expirationDate/value" doc:"When a derivative expires."`
	UnderlyingSecurityTitle string         `from:"underlyingSecurity/underlyingSecurityTitle/value" doc:"The security behind a derivative."`
	UnderlyingShares        table.Decimal6 `from:"underlyingSecurity/underlyingSecurityShares/value" doc:"How many shares are behind it."`
	UnderlyingValue         table.Decimal6 `from:"underlyingSecurity/underlyingSecurityValue/value" doc:"The amount behind it, given in place of shares."`
	SharesOwned             table.Decimal6 `from:"postTransactionAmounts/sharesOwnedFollowingTransaction/value" doc:"Shares held, after any transaction."`
	ValueOwned              table.Decimal6 `from:"postTransactionAmounts/valueOwnedFollowingTransaction/value" doc:"The amount held, given in place of shares."`
	DirectOrIndirect        string         `from:"ownershipNature/directOrIndirectOwnership/value" doc:"D held directly, I indirectly."`
	NatureOfOwnership       string         `from:"ownershipNature/natureOfOwnership/value" doc:"How it is held indirectly, such as By Trust."`
}

type ownershipFootnoteLink struct {
	_ struct{} `table:"ownership_footnote_links" doc:"One row per footnote mark on a field of a Form 3, 4 or 5."`
	Subline
	TableName  string `doc:"The table of the marked row: ownership_transactions or ownership_holdings."`
	ColumnName string `doc:"The marked column."`
	FootnoteID string `from:"@id" doc:"The footnote in ownership_footnotes, such as F1."`
}

func (l *ownershipFootnoteLink) finish(f *filing) {
	l.TableName, l.ColumnName = f.at.Parent.Table.Name, f.at.Beside
}

type ownershipFootnote struct {
	_ struct{} `table:"ownership_footnotes" doc:"One row per footnote of a Form 3, 4 or 5."`
	Line
	FootnoteID string `from:"@id" doc:"Its ID within the filing, such as F1."`
	Text       string `from:"." doc:"The footnote."`
}

type ownershipSignature struct {
	_ struct{} `table:"ownership_signatures" doc:"One row per signature on a Form 3, 4 or 5."`
	Line
	Signature     string     `from:"signatureName" doc:"The signature as typed; often an attorney's."`
	SignatureDate table.Date `from:"signatureDate" doc:"The date signed."`
}
