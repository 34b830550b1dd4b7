package normalize

import (
	"slices"
	"strings"
)

// Company is a company's name in one spelling.
type Company struct {
	Name      string // with the legal form at its end
	LegalForm string // empty if the name states none
}

// legalForms gives each legal form's other spellings. Forms that differ in
// law stay apart: Wayfair Inc. is not Wayfair LLC.
var legalForms = spellings(map[string]string{
	"INC":  "INCORPORATED",
	"CORP": "CORPORATION",
	"CO":   "COMPANY",
	"LTD":  "LIMITED",
	"LLC":  "L L C, LIMITED LIABILITY COMPANY, LIMITED LIABILITY CO, LTD LIABILITY CO",
	"LP":   "L P, LIMITED PARTNERSHIP, LTD PARTNERSHIP",
	"LLP":  "L L P, LIMITED LIABILITY PARTNERSHIP",
	"LLLP": "L L L P, LIMITED LIABILITY LIMITED PARTNERSHIP",
	"PLC":  "P L C, PUBLIC LIMITED COMPANY, PUBLIC LTD CO",
	"NA":   "N A, NATIONAL ASSOCIATION",
	"SA":   "S A, SOCIETE ANONYME, SOCIEDAD ANONIMA",
	"SARL": "S A R L, SA RL, S A RL, SOCIETE A RESPONSABILITE LIMITEE",
	"SPA":  "S P A, SOCIETA PER AZIONI",
	"NV":   "N V, NAAMLOZE VENNOOTSCHAP",
	"BV":   "B V, BESLOTEN VENNOOTSCHAP",
	"AG":   "A G, AKTIENGESELLSCHAFT",
	"GMBH": "GESELLSCHAFT MIT BESCHRANKTER HAFTUNG",
	"AB":   "AKTIEBOLAG, AB PUBL",
	"AS":   "A S",
	"KK":   "KABUSHIKI KAISHA",

	"CO LTD":  "COMPANY LIMITED, COMPANY LTD, CO LIMITED",
	"PTE LTD": "PTE LIMITED",
	"PTY LTD": "PTY LIMITED",
	"PVT LTD": "PRIVATE LIMITED, PRIVATE LTD, PVT LIMITED",

	"PLLC": "", "PC": "", "PBC": "", "SE": "", "SAS": "", "SRL": "", "ASA": "", "OY": "", "OYJ": "", "KG": "",
	"SCSP": "", "SCA": "", "SPC": "", "ULC": "", "DAC": "", "ICAV": "", "SICAV": "", "LTDA": "", "BHD": "",
})

const longestLegalForm = 5 // words

// shortWords unify the words of a legal form where they stand inside a name.
var shortWords = map[string]string{"INCORPORATED": "INC", "CORPORATION": "CORP", "COMPANY": "CO", "LIMITED": "LTD"}

// spellings maps each key, and each of its comma-separated variants, to that key.
func spellings(variants map[string]string) map[string]string {
	usual := map[string]string{}
	for key, others := range variants {
		for other := range set(key + "," + others) {
			usual[other] = key
		}
	}
	delete(usual, "")
	return usual
}

// CompanyName unifies case, punctuation and the legal form, and drops a
// leading "The" and EDGAR's tags, such as /DE/.
func CompanyName(filed string) Company {
	folded := strings.TrimPrefix(fold(withoutTags(filed)), "THE ")
	stem, form := cutLegalForm(strings.TrimSuffix(folded, " THE"))
	words := joinInitials(appendWords(make([]string, 0, maxWords), stem))
	for i, word := range words {
		if short, ok := shortWords[word]; ok {
			words[i] = short
		}
	}
	if form != "" {
		words = append(words, form)
	}
	return Company{Name: strings.Join(words, " "), LegalForm: form}
}

// withoutTags drops what EDGAR appends to tell namesakes apart: "/DE/", "/NEW", "\DE\".
func withoutTags(name string) string {
	for {
		bare := strings.TrimRight(name, `/\ `)
		slash := strings.LastIndexAny(bare, `/\`)
		if slash <= 0 || !isTag(strings.ToUpper(strings.TrimSpace(bare[slash+1:]))) || isAlone(bare, slash-1) && len(bare) == slash+2 {
			return name
		}
		name = bare[:slash]
	}
}

var tags = set("NEW, OLD, ADR, ADS, FI, FA, TA, BD, ADV, CAN, UK, DEL, MSD")

func isTag(text string) bool { return tags[text] || len(text) == 2 && placesByKey()[text] != nil }

// cutLegalForm cuts off the longest legal form that ends a folded name and is not all of it.
func cutLegalForm(folded string) (stem, form string) {
	stem = folded
	for end, words := len(folded), 0; words < longestLegalForm; words++ {
		if end = strings.LastIndexByte(folded[:end], ' '); end < 0 {
			break
		}
		if usual, ok := legalForms[folded[end+1:]]; ok {
			stem, form = folded[:end], usual
		}
	}
	return stem, form
}

// joinInitials makes EDGAR's "U S BANCORP" agree with "U.S. Bancorp". Later
// letters stay apart: Fund V-I is not Fund VI.
func joinInitials(words []string) []string {
	n := 0
	for n < len(words) && len(words[n]) == 1 && !isDigit(words[n][0]) {
		n++
	}
	if n < 2 {
		return words
	}
	return slices.Replace(words, 0, n, strings.Join(words[:n], ""))
}

// companyWords are not in people's names. Words that are also surnames (Bank, Co, Church) are left out.
var companyWords = set(`AND, OF, THE, FOR, INC, CORP, CORPORATION, COMPANY, COMPANIES, LLC, LP, LLP, LTD, LIMITED, PLC, GP, SPV,
	FUND, FUNDS, TRUST, TRUSTS, PARTNERS, PARTNERSHIP, CAPITAL, HOLDING, HOLDINGS, HOLDCO, GROUP, MANAGEMENT, MGMT, ADVISORS, ADVISERS,
	ADVISORY, ASSOCIATES, ASSOCIATION, INVESTMENT, INVESTMENTS, INVESTORS, VENTURE, VENTURES, EQUITY, ASSET, ASSETS, SECURITIES, FINANCIAL,
	FINANCE, BANCORP, BANCSHARES, BANQUE, BANCO, INSURANCE, FOUNDATION, ENDOWMENT, UNIVERSITY, INSTITUTE, AUTHORITY, PENSION,
	RETIREMENT, ESTATE, FAMILY, PLAN, SYSTEM, SYSTEMS, ENTERPRISES, INDUSTRIES, INTERNATIONAL, GLOBAL, PROPERTIES, REALTY, SERVICES,
	TECHNOLOGIES, RESOURCES, ENERGY, ACQUISITION, SPONSOR, OPPORTUNITIES, PORTFOLIO, MARKETS, BROKERAGE, DISTRIBUTORS, STICHTING, GMBH,
	INSTITUTIONAL, WEALTH, EQUITIES, GROWTH, VALUE, YIELD, INDEX, STRATEGY, STRATEGIES, STRATEGIC, OPPORTUNITY, INTL, DOO`)

// alsoSurnames make a company only at the end of a name, where EDGAR puts no surname.
var alsoSurnames = set("CO, SA, SE, AS, AB, AG, NA, OY, PC, KK, ASA, DAC")

// LooksLikeCompany reports whether a name that could be anyone's is a company's.
func LooksLikeCompany(name string) bool {
	folded := fold(withoutTags(name))
	words := appendWords(make([]string, 0, maxWords), folded)
	if slices.ContainsFunc(words, func(w string) bool { return companyWords[w] || isDigit(w[0]) && generations[w] == "" }) {
		return true
	}
	if len(words) < 2 {
		return false
	}
	if slices.Contains(words[1:], "BANK") {
		return true
	}
	// Two letters after a name are as likely initials, as in "SMITH JOHN S A" or "Kim Na".
	last := words[len(words)-1]
	if alsoSurnames[last] {
		return len(words) > 2 && last == "CO" || strings.HasSuffix(strings.TrimRight(name, ". "), last) && len(words) == 2
	}
	return legalForms[last] != "" || strings.HasSuffix(folded, " L L C")
}

// Firms returns the distinct names in a list, without junk. Some lists were cut
// at every comma, so a legal form on its own goes back onto the name before it.
func Firms(filed []string) []string {
	var names []string
	for _, name := range filed {
		switch {
		case IsJunk(name):
		case legalForms[fold(name)] == "":
			names = append(names, name)
		case len(names) > 0:
			names[len(names)-1] += ", " + name
		}
	}
	seen := map[Company]bool{}
	return slices.DeleteFunc(names, func(name string) bool {
		company := CompanyName(name)
		isRepeat := seen[company]
		seen[company] = true
		return isRepeat
	})
}
