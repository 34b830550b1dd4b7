package normalize_test

import (
	"slices"
	"testing"

	"edgaretl/etl/normalize"
)

func TestCompanyName(t *testing.T) {
	for filed, want := range map[string]normalize.Company{
		"The Larkspur Mills Corporation":           {"LARKSPUR MILLS CORP", "CORP"},
		"LARKSPUR MILLS CORP /DE/":                 {"LARKSPUR MILLS CORP", "CORP"},
		`LARKSPUR MILLS CORP \DE\ /NEW`:            {"LARKSPUR MILLS CORP", "CORP"},
		"Larkspur Mills, L.L.C.":                   {"LARKSPUR MILLS LLC", "LLC"},
		"Larkspur Mills Limited Liability Company": {"LARKSPUR MILLS LLC", "LLC"},
		"Quillon Fund I, L.P.":                     {"QUILLON FUND I LP", "LP"},
		"QUILLON FUND I L P":                       {"QUILLON FUND I LP", "LP"},
		"Quillon Fund V-I Limited Partnership":     {"QUILLON FUND V I LP", "LP"},
		"U S QUILLON & CO INC":                     {"US QUILLON AND CO INC", "INC"},
		"U.S. Quillon and Company, Incorporated":   {"US QUILLON AND CO INC", "INC"},
		"Quillon.com, Inc.":                        {"QUILLON COM INC", "INC"},
		"Société Quillon Élevée S.A.":              {"SOCIETE QUILLON ELEVEE SA", "SA"},
		"Møller’s Quillon A/S":                     {"MOLLERS QUILLON AS", "AS"},
		"Quillon Long/Short":                       {"QUILLON LONG SHORT", ""},
		"株式会社クイロン":                                 {"株式会社クイロン", ""},
		"Limited":                                  {"LTD", ""},
	} {
		if got := normalize.CompanyName(filed); got != want {
			t.Errorf("CompanyName(%q) = %+v, want %+v", filed, got, want)
		}
	}
}

func TestLooksLikeCompany(t *testing.T) {
	for name, want := range map[string]bool{
		"Quillon Partners": true, "Ada Marsh 2012 Family Trust": true, "Quillon Bank": true, "Quillon AB": true,
		"QUILLON L L C": true, "Marsh & Vale": true, "QUILLON LP /MN": true,
		"QUILLON BANK, N. A.": true, "Quillon Private Wealth": true, "Quillon d.o.o.": true,
		"MARSH ADA S A": false, "Kim Na": false, "Bank Ada": false, "Marsh Ada 3rd": false, "Co Ada": false, "": false,
	} {
		if got := normalize.LooksLikeCompany(name); got != want {
			t.Errorf("LooksLikeCompany(%q) = %v", name, got)
		}
	}
}

func TestEachWayOfWritingAPersonAgrees(t *testing.T) {
	for _, c := range []struct {
		edgar, text string
		parts       [3]string
		want        normalize.Person
	}{
		{"MARSH ADA Q", "/s/ Ada Q. Marsh", [3]string{"Ada", "Q.", "Marsh"}, normalize.Person{"ADA", "Q", "MARSH", ""}},
		{"Marsh Tom JR", "Tom Marsh, Jr.", [3]string{"Tom", "N/A", "Marsh, Jr."}, normalize.Person{"TOM", "", "MARSH", "JR"}},
		{"VAN DER VALE INES", "Dr. Inés van der Vale, Ph.D.", [3]string{"Inés", "", "van der Vale"}, normalize.Person{"INES", "", "VAN DER VALE", ""}},
		{"O'Marsh-Vale Ada", "O'Marsh-Vale, Ada", [3]string{"Ada", "-", "O’Marsh-Vale"}, normalize.Person{"ADA", "", "OMARSH VALE", ""}},
		{"MARSH ADA Q", "Marsh Ada Q.", [3]string{"Ada (Addie)", "Q", "Marsh"}, normalize.Person{"ADA", "Q", "MARSH", ""}},
		{"LE THANH V", "Thanh V. Le, Treasurer", [3]string{"Thanh V", "", "Le"}, normalize.Person{"THANH", "V", "LE", ""}},
	} {
		for how, got := range map[string]normalize.Person{
			"EDGAR": normalize.PersonFromEDGAR(c.edgar),
			"text":  normalize.PersonFromText(c.text),
			"parts": normalize.PersonFromParts(c.parts[0], c.parts[1], c.parts[2]),
		} {
			if got != c.want {
				t.Errorf("%s from %s = %+v, want %+v", c.edgar, how, got, c.want)
			}
		}
	}
}

func TestCompanyInParts(t *testing.T) {
	for parts, want := range map[[3]string]string{
		{"N/A", "N/A", "Quillon, LLC"}:    "Quillon, LLC",
		{"LLC", "", "Quillon Equity"}:     "Quillon Equity LLC",
		{".", "", "Quillon Capital Corp"}: "Quillon Capital Corp",
		{"Quillon", "", "Corporation"}:    "Quillon Corporation",
		{"Quillon GP", "", "Quillon GP"}:  "Quillon GP",
		{"Ada", "", "Marsh"}:              "",
		{"Na", "", "Kim"}:                 "",
	} {
		if got, ok := normalize.CompanyInParts(parts[0], parts[1], parts[2]); ok != (want != "") || ok && got != want {
			t.Errorf("CompanyInParts(%q) = %q, %v, want %q", parts, got, ok, want)
		}
	}
}

func TestFirms(t *testing.T) {
	got := normalize.Firms([]string{"N/A", "Quillon Law", "PLLC", "Estimated", "Marsh & Vale", "QUILLON LAW P.L.L.C."})
	if want := []string{"Quillon Law, PLLC", "Marsh & Vale"}; !slices.Equal(got, want) {
		t.Errorf("Firms = %q, want %q", got, want)
	}
}

func TestAddress(t *testing.T) {
	want := normalize.Address{Street1: "1 N QUILLON AVE", Street2: "STE 5", City: "ST LOUIS", Place: "MO", PostalCode: "63101"}
	for _, filed := range []normalize.Address{
		{"One North Quillon Avenue", "Suite #5", "St. Louis", "Missouri", "63101-1234"},
		{"1 N. QUILLON AVE.", "STE 5", "ST LOUIS", "US-MO", "63101"},
	} {
		if got := filed.Normalize(); got != want {
			t.Errorf("%+v = %+v", filed, got)
		}
	}
	if got := (normalize.Address{Street1: "N/A", City: "-", PostalCode: "00000"}).Normalize(); got != (normalize.Address{}) {
		t.Errorf("junk = %+v", got)
	}
}

func TestPhone(t *testing.T) {
	for _, c := range []struct {
		filed, place, want string
		bad                bool
	}{
		{filed: "(212) 555-0142", place: "NY", want: "+12125550142"},
		{filed: "1-212-555-0142 x12", want: "+12125550142"},
		{filed: "020 7946 0321", place: "X0", want: "+442079460321"},
		{filed: "442079460321", place: "NY", want: "+442079460321"},
		{filed: "212-555-0142", place: "E9", want: "+12125550142"},
		{filed: "112-555-0142", place: "NY", bad: true},
		{filed: "XXXXXX"},
		{filed: "000-000-0000"},
		{filed: "555-0142", place: "NY", bad: true},
	} {
		if got, err := normalize.Phone(c.filed, c.place); got != c.want || (err != nil) != c.bad {
			t.Errorf("Phone(%q, %q) = %q, %v", c.filed, c.place, got, err)
		}
	}
}

func TestValidLEI(t *testing.T) {
	for lei, want := range map[string]bool{
		"506700GE1G29325QX363": true, // GLEIF's own
		"506700GE1G29325QX364": false, "00000000000000000000": false, "506700ge1g29325qx363": false, "N/A": false,
	} {
		if normalize.ValidLEI(lei) != want {
			t.Errorf("ValidLEI(%q) = %v", lei, !want)
		}
	}
}

func TestHashKeepsPartsApart(t *testing.T) {
	if a, b := normalize.Hash("AB", "C"), normalize.Hash("A", "BC"); a == b || a <= 0 || b <= 0 {
		t.Errorf("hashes are %d and %d", a, b)
	}
}
