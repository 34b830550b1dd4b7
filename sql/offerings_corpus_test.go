package sql_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"
)

// The corpus has no amendment beside its original and no trade reported twice,
// so here the views must leave every line alone. Fixtures have those cases.
func TestInsiderViewsAgreeWithASeparateReadingOfTheCorpus(t *testing.T) {
	w, trees := loadCorpusTrees(t, "ownership", "form-144")

	var trades []string
	for _, f := range trees["ownership"] {
		shares, value, lines := new(big.Rat), new(big.Rat), f.all("nonDerivativeTable/nonDerivativeTransaction")
		for _, line := range lines {
			traded := line.number("transactionAmounts/transactionShares/value")
			shares.Add(shares, traded)
			rounded := new(big.Rat).Mul(traded, line.number("transactionAmounts/transactionPricePerShare/value"))
			rounded.SetString(rounded.FloatString(6))
			value.Add(value, rounded)
		}
		if n := len(lines) + len(f.all("derivativeTable/derivativeTransaction")); n > 0 {
			trades = append(trades, fmt.Sprintf("%s|%s|%d|%d|%s|%s", f.AccessionNumber, f.number("issuer/issuerCik").RatString(),
				len(f.all("reportingOwner")), n, shares.FloatString(6), value.FloatString(6)))
		}
	}
	expectUnordered(t, w, `
		select accession_number, issuer_cik, owner_count, count(*), coalesce(sum(shares), 0)::varchar, coalesce(sum(value_usd), 0)::varchar
		from insider_trades group by all`, trades)

	var plans []string
	for _, f := range trees["form-144"] {
		for _, line := range f.all("formData/securitiesInformation") {
			plans = append(plans, fmt.Sprintf("%s|%s|%s|%s",
				f.number("formData/issuerInfo/issuerCik").RatString(), f.number("headerData/filerInfo/filer/filerCredentials/cik").RatString(),
				line.text("noOfUnitsSold"), line.number("aggregateMarketValue").FloatString(2)))
		}
	}
	expectUnordered(t, w, "select issuer_cik, seller_cik, planned_shares, planned_value_usd::varchar from planned_sales", plans)
}

func TestOfferingViewsAgreeWithASeparateReadingOfTheCorpus(t *testing.T) {
	w, trees := loadCorpusTrees(t, "form-d", "form-c", "reg-a", "reg-a-report")
	offering := func(regulation string, cik *big.Rat, offered, sold string) string {
		return fmt.Sprintf("%s|%s|%s|%s", regulation, cik.RatString(), cmp.Or(offered, "NULL"), cmp.Or(sold, "NULL"))
	}
	total := func(n tree, path string) string {
		sum := new(big.Rat)
		for _, part := range n.all(path) {
			sum.Add(sum, part.number(""))
		}
		return strings.TrimPrefix(sum.FloatString(2), "0.00")
	}

	var raises, offerings []string
	for _, f := range trees["form-d"] {
		sold := f.number("offeringData/offeringSalesAmounts/totalAmountSold")
		newMoney := sold.RatString()
		if f.Form == "D/A" {
			newMoney = "NULL"
		}
		isFund := f.text("offeringData/industryGroup/industryGroupType") == "Pooled Investment Fund" ||
			f.text("offeringData/typesOfSecuritiesOffered/isPooledInvestmentFundType") == "true"
		raises = append(raises, fmt.Sprintf("%s|%s|%s|%v", f.AccessionNumber, newMoney, sold.RatString(), isFund))
		offerings = append(offerings,
			offering("D", f.number("primaryIssuer/cik"), total(f.tree, "offeringData/offeringSalesAmounts/totalOfferingAmount"), sold.FloatString(2)))
	}
	for _, f := range trees["form-c"] {
		if f.Form == "C" || f.Form == "C-U" {
			offered := cmp.Or(total(f.tree, "formData/offeringInformation/maximumOfferingAmount"), total(f.tree, "formData/offeringInformation/offeringAmount"))
			offerings = append(offerings, offering("CF", f.number("headerData/filerInfo/filer/filerCredentials/filerCik"), offered, ""))
		}
	}
	const regAIssuer = "headerData/filerInfo/filer/issuerCredentials/cik"
	for _, f := range trees["reg-a"] {
		offered := total(f.tree, "formData/summaryInfo/issuerAggregateOffering|securityHolderAggegate")
		offerings = append(offerings, offering("A", f.number(regAIssuer), offered, ""))
	}

	// Each real report is on one offering, and the latest that states an amount stands.
	reported, reports := map[string]string{}, trees["reg-a-report"]
	slices.SortFunc(reports, func(a, b filedTree) int { return a.Filed.Compare(b.Filed) })
	for _, f := range reports {
		fileNumber, summaries := f.text("formData/summaryInfo|item1/commissionFileNumber"), f.all("formData/summaryInfo|summaryInfoOffering")
		if fileNumber != "" && reported[fileNumber] == "" {
			reported[fileNumber] = offering("A", f.number(regAIssuer), "", "")
		}
		for _, s := range summaries {
			sold := total(s, "aggregrateOfferingPrice|aggregrateOfferingPriceHolders|portionSecuritiesSoldIssuer|portionSecuritiesSoldSecurityholders")
			if sold != "" || s.text("offeringSecuritiesSold") == "0" {
				reported[fileNumber] = offering("A", f.number(regAIssuer), "", cmp.Or(sold, "0.00"))
			}
		}
	}

	expectUnordered(t, w, "select accession_number, new_money_usd, cumulative_sold_usd, is_fund from form_d_raises", raises)
	expectUnordered(t, w, "select regulation, cik, offered_usd::varchar, sold_usd::varchar from exempt_offerings",
		slices.AppendSeq(offerings, maps.Values(reported)))
}
