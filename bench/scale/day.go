package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"

	"edgaretl/etl/table"
	"edgaretl/internal/edgartest"
	"edgaretl/internal/testkit"
)

// A day's filings, such that fullDays of them are a warehouse of real size.
const (
	fullDays        = 4200
	form4s          = 1200
	formDs          = 200
	form13Fs        = 34
	holdingsEach    = 350
	otherFilings    = 5000
	dailyDocuments  = form4s + formDs + form13Fs
	companies       = 900 // and so many again of issuers of Form D and managers
	insidersEach    = 2
	securities      = 10_000
	demoCIK, demoID = 9_900_001, "99001L104"
)

// days writes filings as the demo's, with other parties, dates and amounts.
type days struct {
	form4, formD, form13F string
	random                *rand.Rand
	serial                int
}

func newDays(last table.Date) (d *days, err error) {
	d = &days{random: rand.New(rand.NewPCG(uint64(last), 0)), serial: int(last-lastDay) * (dailyDocuments + otherFilings)}
	for path, text := range map[string]*string{
		"9900002/0009900002-25-000002.txt": &d.form4, "9900001/0009900001-24-000001.txt": &d.formD, "9900005/0009900005-25-000002.txt": &d.form13F,
	} {
		body, err := os.ReadFile(testkit.Root("testdata/edgar/Archives/edgar/data", path))
		if err != nil {
			return nil, err
		}
		*text = string(body)
	}
	return d, nil
}

// add gives a mirror a day's filings. Those of unselected forms are only listed.
func (d *days) add(mirror *edgartest.Mirror, day table.Date, others int) {
	for range form4s {
		company := d.random.IntN(companies)
		mirror.Add(d.vary(d.form4, day, company, company*insidersEach+d.random.IntN(insidersEach)))
	}
	for range formDs {
		company := companies/2 + d.random.IntN(companies) // half are also issuers of Form 4
		mirror.Add(d.vary(d.formD, day, company, company*insidersEach))
	}
	for manager := range form13Fs {
		mirror.Add(d.vary(d.portfolio(), day, 2*companies+manager, 0))
	}
	for range others {
		d.serial++
		company := d.random.IntN(companies)
		filer := edgartest.Party{Role: "FILER", CIK: cikOf(company), Name: companyName(company)}
		mirror.Add(edgartest.Submission(edgartest.Accession(d.serial, day), "8-K", day, "Nothing has happened.", filer))
	}
}

var (
	accession = regexp.MustCompile(`\d{10}-\d\d-\d{6}`)
	date      = regexp.MustCompile(`202[45]-?0[28]-?[01]\d`)
	amount    = regexp.MustCompile(`>\d+00<`)
	holdings  = regexp.MustCompile(`(?s)<infoTable>.*</infoTable>`)
)

func (d *days) vary(text string, day table.Date, company, person int) []byte {
	d.serial++
	text = accession.ReplaceAllString(text, edgartest.Accession(d.serial, day))
	text = date.ReplaceAllStringFunc(text, func(old string) string {
		if strings.Contains(old, "-") {
			return day.String()
		}
		return day.Time().Format("20060102")
	})
	text = amount.ReplaceAllStringFunc(text, func(old string) string { return fmt.Sprint(">", 1+d.random.IntN(9999), old[len(old)-3:]) })
	if company == 0 {
		return []byte(text)
	}
	name, surname, street := companyName(company), word(100_000+person), word(200_000+company)
	return []byte(strings.NewReplacer(
		"0009900001", fmt.Sprintf("%010d", cikOf(company)), "0009900005", fmt.Sprintf("%010d", cikOf(company)), "0009900002", fmt.Sprintf("%010d", 105_000+person),
		"Larkspur Robotics, Inc.", name, "Quillfeather Capital LLC", name, "Larkspur", word(company), "LRKS", strings.ToUpper(word(company)),
		"Marsh", surname, "MARSH", strings.ToUpper(surname), "Fenwick", word(300_000+company), "Marrowby", word(300_000+company),
		"Quillon", street, "QUILLON", strings.ToUpper(street), "Wharf", street, "WHARF", strings.ToUpper(street),
		"021-990001", fmt.Sprint("021-", company), "028-99005", fmt.Sprint("028-", company), "<crdNumber>000990005</crdNumber>", "",
	).Replace(text))
}

func (d *days) portfolio() string {
	var lines strings.Builder
	for range holdingsEach {
		security := int(securities * math.Pow(d.random.Float64(), 3)) // a few are in most portfolios
		cusip, shares := fmt.Sprintf("%06d104", 100_000+security*83), 1+d.random.IntN(900_000)
		if security == securities/100 {
			cusip = demoID
		}
		fmt.Fprintf(&lines, `<infoTable><nameOfIssuer>%s</nameOfIssuer><titleOfClass>COM</titleOfClass><cusip>%s</cusip><value>%d</value>
<shrsOrPrnAmt><sshPrnamt>%d</sshPrnamt><sshPrnamtType>SH</sshPrnamtType></shrsOrPrnAmt><investmentDiscretion>SOLE</investmentDiscretion>
<votingAuthority><Sole>%[4]d</Sole><Shared>0</Shared><None>0</None></votingAuthority></infoTable>`, companyName(security), cusip, shares*(5+security%200), shares)
	}
	return holdings.ReplaceAllLiteralString(d.form13F, lines.String())
}

func cikOf(company int) table.ID {
	if company == 0 {
		return demoCIK
	}
	return table.ID(100_000 + company)
}

func companyName(company int) string {
	if company == 0 {
		return "Larkspur Robotics, Inc."
	}
	return word(company) + " Works Inc"
}

// word spells a number, so that no two give the same name.
func word(n int) string {
	const consonants, vowels = "bcdfghklmnprstvw", "aeiou"
	var letters []byte
	for n = n*7919%1_000_003 + 6400; n > 0; n /= len(consonants) * len(vowels) {
		letters = append(letters, consonants[n%len(consonants)], vowels[n/len(consonants)%len(vowels)])
	}
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}
