package normalize

import (
	"slices"
	"strings"
)

// Person is a person's name in one spelling. Titles and degrees are dropped.
type Person struct{ First, Middle, Last, Suffix string }

var (
	// V is missing: it is more often an initial.
	generations = spellings(map[string]string{"JR": "JUNIOR", "SR": "SENIOR", "II": "2ND", "III": "3RD", "IV": "4TH"})
	honours     = set("MR, MRS, MS, DR, PROF, SIR, MD, PHD, ESQ, CPA, CFA, CFP, MBA, DDS")
	particles   = set("VAN, VON, DE, DEL, DELLA, DER, DEN, DI, DA, DOS, DU, LA, LE, ST, TEN, TER, BIN")
)

// PersonFromEDGAR reads LAST FIRST MIDDLE, as EDGAR writes a filer's name.
func PersonFromEDGAR(name string) Person {
	var p Person
	words := p.appendNames(make([]string, 0, maxWords), withoutTags(name))
	n := min(1, len(words))
	// A particle needs a word to lead to, and a first name after that: LE THANH V is not LE THANH.
	for n+1 < len(words) && particles[words[n-1]] && len(words[n+1]) > 1 {
		n++
	}
	p.Last = strings.Join(words[:n], " ")
	p.setGiven(words[n:])
	return p
}

// PersonFromText reads "First Middle Last" or "Last, First Middle", signed with "/s/" or not,
// and "Last First M".
func PersonFromText(name string) Person {
	if signed := strings.LastIndex(strings.ToLower(name), "/s/"); signed >= 0 && isASCII(name) {
		name = name[signed+len("/s/"):]
	}
	var p Person
	before, after, _ := strings.Cut(name, ",")
	words := p.appendNames(make([]string, 0, maxWords), before)
	if rest := p.appendNames(nil, after); len(words) == 1 && len(rest) > 0 {
		p.Last = words[0]
		p.setGiven(rest)
		return p
	}
	n := max(len(words)-1, 0)
	if n >= 2 && len(words[n]) == 1 && words[n] != "V" && len(words[0]) > 1 { // no surname is an initial
		return PersonFromEDGAR(before)
	}
	for n > 1 && particles[words[n-1]] {
		n--
	}
	p.Last = strings.Join(words[n:], " ")
	p.setGiven(words[:n])
	return p
}

// PersonFromParts reads a name that was filed in separate fields.
func PersonFromParts(first, middle, last string) Person {
	var p Person
	given := make([]string, 0, maxWords)
	for _, part := range []string{first, middle} {
		if !IsJunk(part) {
			given = p.appendNames(given, part)
		}
	}
	p.setGiven(given)
	if !IsJunk(last) {
		p.Last = strings.Join(p.appendNames(given[:0], last), " ")
	}
	return p
}

// CompanyInParts returns the company that was typed into the fields for a person's name, if one was.
func CompanyInParts(first, middle, last string) (name string, ok bool) {
	parts := slices.DeleteFunc([]string{first, middle, last}, IsJunk)
	parts = slices.Compact(parts) // some fill every field with the same name
	// The form asks for the last name first, so the legal form lands in the first name.
	if len(parts) > 1 {
		if form := fold(parts[0]); legalForms[form] != "" && (companyWords[form] || len(form) > 3) {
			parts = append(parts[1:], parts[0])
		}
	}
	name = strings.Join(parts, " ")
	return name, LooksLikeCompany(name)
}

// appendNames appends the names in text, and takes a generation for the suffix.
// A hyphenated name is one name.
func (p *Person) appendNames(names []string, text string) []string {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == ',' }) {
		word := fold(field)
		switch {
		case word == "" || isNickname(field) || honours[strings.ReplaceAll(word, " ", "")]:
		case generations[word] != "":
			p.Suffix = generations[word]
		case strings.Contains(field, "-"):
			names = append(names, word)
		default:
			names = appendWords(names, word)
		}
	}
	return names
}

func isNickname(field string) bool {
	first, last := field[0], field[len(field)-1]
	return first == '(' && last == ')' || first == '"' && last == '"'
}

func (p *Person) setGiven(names []string) {
	if len(names) > 0 {
		p.First, p.Middle = names[0], strings.Join(names[1:], " ")
	}
}
