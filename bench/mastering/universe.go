package main

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"strings"

	"edgaretl/etl/mdm/mdmtest"
	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
)

// universe is a generated EDGAR and GLEIF. Everything in it is a function of its number, so it takes no memory.
//
// Companies come in families that share a name's stem, an address, people and a general
// partner. Some take another's name, and some sit at a registered agent's address.
// Company n has CIK n+1. If it has an LEI, that is LEI n; all other LEIs are strangers to EDGAR.
type universe struct{ companies, people, filings, leis int }

func newUniverse(scale float64) universe {
	of := func(n float64) int { return max(int(n*scale), 100) }
	return universe{companies: of(600_000), people: of(400_000), filings: of(1_720_000), leis: of(3_400_000)}
}

// The streams of chance.
const (
	companyStream = iota
	familyStream
	personStream
	filingStream
	leiStream
	addressStream
	seatStream
)

type dice struct{ *rand.Rand }

func roll(stream, n int) dice {
	return dice{rand.New(rand.NewPCG(uint64(stream), uint64(n)*0x9e3779b97f4a7c15))}
}

func (d dice) chance(p float64) bool { return d.Float64() < p }

// skewed picks below n with Zipf's law, flattened at its head: the first is about head times rarer.
func (d dice) skewed(n int, head float64) int {
	return int(head*math.Pow(1+float64(n)/head, d.Float64()) - head)
}

func (d dice) pick(words []string) string { return words[d.skewed(len(words), 3)] }

var (
	syllables = strings.Fields("ba ker lo min tor vel an sha ri dun pe gal os fen cu ward hi nor ja mes qui zel ty ber ev son la dor wi ck")
	trades    = strings.Fields("Capital Holdings Partners Group Ventures Energy Realty Systems Health Credit Labs Foods Mining Media Bancorp Logistics")
	usForms   = []string{"LLC", "Inc.", "L.P.", "Corporation", "Company", "Trust"}
	farForms  = []string{"Limited", "GmbH", "B.V.", "S.A.", "AB", "S.p.A."}
	numerals  = []string{"", " Fund II", " Fund III", " Fund IV"}
	states    = strings.Fields("DE NY CA TX NV MA FL IL MD CO WA PA NJ GA")
	countries = strings.Fields("IN GB DE IT NL ES FR SE CN LU KY JP")
)

func word(n int) string {
	var letters []byte
	for n += len(syllables); n > 0; n /= len(syllables) {
		letters = append(letters, syllables[n%len(syllables)]...)
	}
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}

func address(n int) normalize.Address {
	d := roll(addressStream, n)
	return normalize.Address{
		Street1: fmt.Sprintf("%d %s Street", 1+d.IntN(3000), word(d.skewed(5000, 10))), City: word(d.skewed(8000, 5)),
		Place: "US-" + d.pick(states), PostalCode: fmt.Sprintf("%05d", 10001+d.skewed(30_000, 30)),
	}
}

// Numbers from these on are the addresses of people and of strangers. The first few are registered agents'.
const agents, homes, strangers = 200, 10_000_000, 20_000_000

func stem(d dice) string {
	return word(d.skewed(200_000, 50)) + " " + word(d.skewed(50_000, 50)) + " " + d.pick(trades)
}

// familyOf puts a third of the companies in families of four.
func familyOf(company int) (family, sibling int) {
	if first := company &^ 3; first%12 == 0 {
		return first, company - first
	}
	return company, 0
}

func ownName(company int) string {
	family, sibling := familyOf(company)
	d := roll(familyStream, family)
	return stem(d) + numerals[sibling] + " " + d.pick(usForms)
}

func (u universe) company(n int) mdmtest.Filer {
	d := roll(companyStream, n)
	family, _ := familyOf(n)
	f := mdmtest.Filer{CIK: table.ID(n + 1), Name: ownName(n), Jurisdiction: d.pick(states), Address: address(agents + family)}
	if d.chance(0.02) {
		f.Name = ownName(d.skewed(u.companies, 200))
	}
	if d.chance(0.08) {
		f.Address = address(d.skewed(agents, 1))
	}
	if d.chance(0.12) {
		f.FormerNames = []string{stem(d) + " Inc"}
	}
	return f
}

func hasLEI(company int) bool { return company%5 == 0 }

type individual struct {
	first, middle, last, suffix string
	home                        normalize.Address
}

func personOf(n int) individual {
	d := roll(personStream, n)
	p := individual{first: word(d.skewed(3000, 5)), last: word(d.skewed(100_000, 12)), home: address(homes + n)}
	if d.chance(0.6) {
		p.middle = word(d.skewed(3000, 5))
	}
	if d.chance(0.03) {
		p.suffix = "Jr."
	}
	return p
}

func (p individual) edgar() string {
	return strings.ToUpper(strings.Join(strings.Fields(fmt.Sprintf("%s %s %.1s %s", p.last, p.first, p.middle, p.suffix)), " "))
}

func (p individual) typed(middleLetters int) string {
	return strings.Join(strings.Fields(fmt.Sprintf("%s %.*s %s %s", p.first, middleLetters, p.middle, p.last, p.suffix)), " ")
}

const firstPersonCIK = 5_000_000

func insider(n int) mdmtest.Filer {
	p := personOf(n)
	return mdmtest.Filer{CIK: table.ID(firstPersonCIK + n), Name: p.edgar(), IsPerson: true, Address: p.home}
}

// listed is how many companies have insiders, each of whom belongs to one.
func (u universe) listed() int { return u.companies / 20 }

// filing returns the parties of a Form 4, or, one time in four, a Form D.
func (u universe) filing(n int) (parties []mdmtest.Mention) {
	d := roll(filingStream, n)
	owner := d.skewed(u.people, float64(u.people)/5)
	company, isFormD := owner%u.listed(), d.chance(0.26)
	if isFormD {
		company = d.skewed(u.companies, float64(u.companies)/10)
	}
	issuer := u.company(company)
	add := func(m mdmtest.Mention) {
		m.Filing, m.Position, m.Subject = int64(n), int64(len(parties)+1), issuer.CIK
		m.Date = table.NewDate(2004, 1, 1+n*8000/u.filings)
		parties = append(parties, m)
	}
	if !isFormD {
		filer := insider(owner)
		if d.chance(0.7) {
			filer.Address = issuer.Address
		}
		add(mdmtest.Mention{Company: issuer.Name, CIK: issuer.CIK, Filer: filer.CIK})
		add(mdmtest.Mention{Person: filer.Name, CIK: filer.CIK, Filer: filer.CIK, Address: filer.Address})
		return parties
	}

	family, _ := familyOf(company)
	add(mdmtest.Mention{
		Company: issuer.Name, CIK: issuer.CIK, Jurisdiction: issuer.Jurisdiction, Address: issuer.Address,
		Phone: fmt.Sprintf("212-%03d-%04d", 200+family/10_000, family%10_000),
	})
	for seat := range 3 {
		holder := 2*u.people + 3*family + seat
		if company < u.listed() {
			holder = company + seat*u.listed() // an insider
		} else if seats := roll(seatStream, holder); seats.chance(0.15) {
			holder = seats.skewed(u.people, 1000) // a director of several companies
		}
		person, at := personOf(holder), issuer.Address
		if d.chance(0.2) {
			at = person.home
		}
		add(mdmtest.Mention{Person: person.typed([]int{1, 1, 1, 0, 20}[d.IntN(5)]), Address: at})
		if seat == 0 {
			add(mdmtest.Mention{Person: person.typed(d.IntN(2))}) // the signer
		}
	}
	if d.chance(0.35) {
		add(mdmtest.Mention{Company: stem(roll(familyStream, family)) + " GP LLC", Address: issuer.Address})
	}
	if broker := d.skewed(u.companies/200+1, 3); d.chance(0.2) {
		add(mdmtest.Mention{Company: u.company(broker).Name, CRD: table.ID(1 + broker)})
	}
	return parties
}

func (u universe) registered(n int) mdmtest.Registered {
	d := roll(leiStream, n)
	r := mdmtest.Registered{LEI: mdmtest.LEI(int64(n)), Status: "ISSUED"}
	if n < u.companies && hasLEI(n) {
		f := u.company(n)
		r.Name, r.Jurisdiction, r.HQ, r.Legal = strings.ToUpper(f.Name), "US-"+f.Jurisdiction, f.Address, address(d.skewed(agents, 1))
		if len(f.FormerNames) > 0 && d.chance(0.3) {
			r.Name = f.FormerNames[0]
		}
		if d.chance(0.2) {
			r.HQ = address(strangers + n)
		}
		if d.chance(0.1) {
			r.CIK = f.CIK
		}
		return r
	}
	r.Name, r.Jurisdiction, r.HQ = stem(d)+" "+d.pick(farForms), d.pick(countries), address(strangers+n/2)
	if r.HQ.Place = r.Jurisdiction; d.chance(0.08) {
		r.Name, r.Jurisdiction = stem(d)+" "+d.pick(usForms), "US-"+d.pick(states)
		r.HQ.Place = r.Jurisdiction
	}
	if d.chance(0.005) {
		r.Name = ownName(d.skewed(u.companies, 2000))
	}
	if r.Legal = r.HQ; d.chance(0.15) {
		r.Legal = address(d.skewed(agents, 1))
	}
	if d.chance(0.1) {
		r.FormerNames = []string{stem(d) + " " + d.pick(farForms)}
	}
	return r
}

// changedLEIs is a delta of one LEI in a hundred: half of them new, and half renamed and moved.
func (u universe) changedLEIs() iter.Seq[mdmtest.Registered] {
	return func(yield func(mdmtest.Registered) bool) {
		for i := range u.leis / 200 {
			renamed, added := u.registered(i*200+i%200), u.registered(u.leis+i)
			renamed.Name, renamed.FormerNames = "New "+renamed.Name, []string{renamed.Name}
			renamed.HQ.Street1 = "1" + renamed.HQ.Street1
			if !yield(renamed) || !yield(added) {
				return
			}
		}
	}
}

func (u universe) allLEIs() iter.Seq[mdmtest.Registered] {
	return func(yield func(mdmtest.Registered) bool) {
		for n := range u.leis {
			if !yield(u.registered(n)) {
				return
			}
		}
	}
}
