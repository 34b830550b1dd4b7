package forms

import (
	"edgaretl/etl/table"
	"edgaretl/etl/xmlbind"
)

// Form 144 is an insider's notice of a proposed sale. It seldom has exhibits,
// and only its header says whose the filer's CIK is.
var form144 = &Family{
	Name:      "form-144",
	Version:   1,
	Types:     []string{"144", "144/A"},
	Fetch:     WholeSubmission,
	Documents: []any{form144Notice{}},
}

type form144Notice struct {
	_ struct{} `table:"form_144_notices" from:"edgarSubmission" doc:"One row per Form 144 or 144/A. It announces a sale that may never happen."`
	Filed
	Form                    string   `from:"headerData/submissionType" doc:"144 or 144/A."`
	PreviousAccessionNumber string   `from:"headerData/previousAccessionNumber" doc:"The notice that it amends."`
	FilerCIK                table.ID `from:"headerData/filerInfo/filer/filerCredentials/cik" doc:"The CIK under which it was filed: the seller's, or that of the insider behind a selling trust."`

	IssuerCIK        table.ID `from:"formData/issuerInfo/issuerCik" doc:"The issuer of the securities."`
	IssuerName       string   `from:"formData/issuerInfo/issuerName" doc:"Its name."`
	IssuerFileNumber string   `from:"formData/issuerInfo/secFileNumber" doc:"Its SEC file number."`
	IssuerAddress    Address  `from:"formData/issuerInfo/issuerAddress" col:"issuer_" doc:"The issuer."`
	IssuerPhone      string   `from:"formData/issuerInfo/issuerContactPhone" doc:"The issuer's phone number."`
	SellerName       string   `from:"formData/issuerInfo/nameOfPersonForWhoseAccountTheSecuritiesAreToBeSold" doc:"For whose account the securities are to be sold, as typed."`
	Relationships    []string `from:"formData/issuerInfo/relationshipsToIssuer/relationshipToIssuer" doc:"The seller's relationships to the issuer, in free text."`

	NoRecentSales table.Bool `from:"formData/nothingToReportFlagOnSecuritiesSoldInPast3Months" doc:"The seller sold nothing in the past three months."`
	Remarks       string     `from:"formData/remarks" doc:"The filer's remarks."`
	NoticeDate    table.Date `from:"formData/noticeSignature/noticeDate" doc:"The date of the notice."`
	Signature     string     `from:"formData/noticeSignature/signature" doc:"The signature as typed; often a broker's."`
	envelope

	Securities   xmlbind.Rows[form144Security]    `from:"formData/securitiesInformation"`
	Acquisitions xmlbind.Rows[form144Acquisition] `from:"formData/securitiesToBeSold"`
	RecentSales  xmlbind.Rows[form144RecentSale]  `from:"formData/securitiesSoldInPast3Months"`
	TradingPlans xmlbind.Rows[form144TradingPlan] `from:"formData/noticeSignature/planAdoptionDates/planAdoptionDate"`
}

func (n *form144Notice) finish(f *filing) {
	f.addParty(party{
		relation: "issuer", name: companyName(n.IssuerName), cik: n.IssuerCIK, isSubject: true,
		address: n.IssuerAddress.filed(), phone: n.IssuerPhone,
	})
	seller := party{relation: "seller", name: typedName(n.SellerName), titles: titles(n.Relationships...)}
	if n.FilerCIK != n.IssuerCIK {
		seller.cik, seller.isFiler = n.FilerCIK, true
		// The typed name comes in either order, and may be that of the filer's trust.
		if name := f.ownerInHeader(n.FilerCIK); name != "" {
			seller.name = edgarName(name)
		}
	}
	f.addParty(seller)
}

type form144Security struct {
	_ struct{} `table:"form_144_securities" doc:"One row per class of security and broker in a proposed sale."`
	Line
	SecurityTitle       string         `from:"securitiesClassTitle" doc:"The security."`
	Shares              table.Decimal6 `from:"noOfUnitsSold" doc:"Shares or other units to be sold."`
	MarketValue         table.Decimal2 `from:"aggregateMarketValue" doc:"Their market value, in USD."`
	SharesOutstanding   table.Decimal6 `from:"noOfUnitsOutstanding" doc:"Shares or other units outstanding."`
	ApproximateSaleDate table.Date     `from:"approxSaleDate" doc:"About when they are to be sold."`
	Exchange            string         `from:"securitiesExchangeName" doc:"Where they are to be sold, as typed."`
	BrokerName          string         `from:"brokerOrMarketmakerDetails/name" doc:"The broker or market maker."`
	BrokerAddress       Address        `from:"brokerOrMarketmakerDetails/address" col:"broker_" doc:"The broker."`
}

func (s *form144Security) finish(f *filing) {
	f.addParty(party{relation: "broker", name: companyName(s.BrokerName), address: s.BrokerAddress.filed()})
}

type form144Acquisition struct {
	_ struct{} `table:"form_144_acquisitions" doc:"One row per lot in Table I of a Form 144: how the securities to be sold were acquired."`
	Line
	SecurityTitle       string         `from:"securitiesClassTitle" doc:"The security."`
	AcquiredDate        table.Date     `from:"acquiredDate" doc:"When the seller acquired the lot."`
	NatureOfAcquisition string         `from:"natureOfAcquisitionTransaction" doc:"How, in free text."`
	AcquiredFrom        string         `from:"nameOfPersonfromWhomAcquired" doc:"From whom; most often it reads Issuer."`
	IsGift              table.Bool     `from:"isGiftTransaction" doc:"It was a gift."`
	DonorAcquiredDate   table.Date     `from:"donarAcquiredDate" doc:"When the donor acquired it."`
	Shares              table.Decimal6 `from:"amountOfSecuritiesAcquired" doc:"Shares or other units acquired."`
	PaymentDate         table.Date     `from:"paymentDate" doc:"When it was paid for."`
	NatureOfPayment     string         `from:"natureOfPayment" doc:"How it was paid for."`
}

type form144RecentSale struct {
	_ struct{} `table:"form_144_recent_sales" doc:"One row per sale of the past three months in Table II of a Form 144. Later notices repeat them, so they must not be summed across filings."`
	Line
	SellerName    string         `from:"sellerDetails/name" doc:"Who sold."`
	SellerAddress Address        `from:"sellerDetails/address" col:"seller_" doc:"The seller."`
	SecurityTitle string         `from:"securitiesClassTitle" doc:"The security."`
	SaleDate      table.Date     `from:"saleDate" doc:"The date of the sale."`
	Shares        table.Decimal6 `from:"amountOfSecuritiesSold" doc:"Shares or other units sold."`
	GrossProceeds table.Decimal2 `from:"grossProceeds" doc:"In USD."`
}

func (s *form144RecentSale) finish(f *filing) {
	f.addParty(party{relation: "recent-seller", name: typedName(s.SellerName), address: s.SellerAddress.filed()})
}

type form144TradingPlan struct {
	_ struct{} `table:"form_144_trading_plans" doc:"One row per Rule 10b5-1 plan or instruction that a Form 144 relies on."`
	Line
	AdoptionDate table.Date `from:"." doc:"When it was adopted or given."`
}
