package edgartest

import (
	"fmt"
	"strings"

	"edgaretl/etl/table"
)

// Party is a party in a submission's header.
type Party struct {
	Role string // FILER, ISSUER, REPORTING-OWNER and so on
	CIK  table.ID
	Name string
}

// Accession returns the nth accession number of a day's year.
func Accession(n int, day table.Date) string {
	return fmt.Sprintf("00099%05d-%02d-%06d", n/1_000_000, day.Time().Year()%100, n%1_000_000)
}

// Submission wraps a document, which is XML if it starts with "<?xml", as a public .txt.
func Submission(accession, form string, day table.Date, document string, parties ...Party) []byte {
	date := day.Time().Format("20060102")
	text := fmt.Appendf(nil, "<SEC-DOCUMENT>%[1]s.txt : %[2]s\n<SEC-HEADER>%[1]s.hdr.sgml : %[2]s\n<ACCEPTANCE-DATETIME>%[2]s163005\n"+
		"ACCESSION NUMBER:\t\t%[1]s\nCONFORMED SUBMISSION TYPE:\t%[3]s\nFILED AS OF DATE:\t\t%[2]s\n", accession, date, form)
	for _, p := range parties {
		text = fmt.Appendf(text, "\n%s:\n\n\tCOMPANY DATA:\n\t\tCOMPANY CONFORMED NAME:\t\t\t%s\n\t\tCENTRAL INDEX KEY:\t\t\t%010d\n", p.Role, p.Name, p.CIK)
	}
	name := "document.txt"
	if strings.HasPrefix(document, "<?xml") {
		name, document = "primary_doc.xml", "<XML>\n"+document+"\n</XML>"
	}
	return fmt.Appendf(text, "</SEC-HEADER>\n<DOCUMENT>\n<TYPE>%s\n<SEQUENCE>1\n<FILENAME>%s\n<TEXT>\n%s\n</TEXT>\n</DOCUMENT>\n</SEC-DOCUMENT>\n", form, name, document)
}

// Issuer is the company of the nth generated filing. Ten filings share one.
func Issuer(n int) Party {
	return Party{"ISSUER", table.ID(9_000_000 + n/10), fmt.Sprintf("Quillon Works %d Inc", n/10)}
}

// Form4 is the nth generated Form 4: one owner sells n shares.
func Form4(n int, day table.Date) []byte {
	issuer, owner := Issuer(n), Party{"REPORTING-OWNER", table.ID(8_000_000 + n/5), "Vale Odile " + string(rune('A'+n/5%26))}
	return Submission(Accession(n, day), "4", day, fmt.Sprintf(`<?xml version="1.0"?>
<ownershipDocument>
  <documentType>4</documentType>
  <periodOfReport>%[1]s</periodOfReport>
  <issuer><issuerCik>%010[2]d</issuerCik><issuerName>%[3]s</issuerName><issuerTradingSymbol>QW%[7]d</issuerTradingSymbol></issuer>
  <reportingOwner>
    <reportingOwnerId><rptOwnerCik>%010[4]d</rptOwnerCik><rptOwnerName>%[5]s</rptOwnerName></reportingOwnerId>
    <reportingOwnerAddress><rptOwnerStreet1>%[7]d Gantry Way</rptOwnerStreet1><rptOwnerCity>Duluth</rptOwnerCity><rptOwnerState>MN</rptOwnerState></reportingOwnerAddress>
    <reportingOwnerRelationship><isDirector>1</isDirector></reportingOwnerRelationship>
  </reportingOwner>
  <nonDerivativeTable>
    <nonDerivativeTransaction>
      <securityTitle><value>Common Stock</value></securityTitle>
      <transactionDate><value>%[1]s</value></transactionDate>
      <transactionCoding><transactionCode>S</transactionCode></transactionCoding>
      <transactionAmounts>
        <transactionShares><value>%[6]d</value></transactionShares>
        <transactionPricePerShare><value>12.5</value></transactionPricePerShare>
        <transactionAcquiredDisposedCode><value>D</value></transactionAcquiredDisposedCode>
      </transactionAmounts>
    </nonDerivativeTransaction>
  </nonDerivativeTable>
</ownershipDocument>`, day, issuer.CIK, issuer.Name, owner.CIK, owner.Name, n, n/10), owner, issuer)
}

// Form8K is the nth generated filing as a form that runs do not select by default.
func Form8K(n int, day table.Date) []byte {
	filer := Issuer(n)
	filer.Role = "FILER"
	return Submission(Accession(n, day), "8-K", day, "Nothing has happened.", filer)
}
