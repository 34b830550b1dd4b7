package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/urfave/cli/v3"
)

func TestAListIsReadAsItWasSavedOrRefused(t *testing.T) {
	const both = "[1750 320193]"
	for text, want := range map[string]string{
		"1750\n320193":    both,
		"1750, 320193,\n": both,
		"\ufeffCIK\r\n\r\n0000001750\r\n320193 \r\n": both,
		"cik\r1750\r320193\r":                        both,
		"\xff\xfe1\x007\x005\x000\x00\r\x00\n\x00":   "[1750]",
		"# holdings\n=\"0000001750\"\n'0000320193\n": both,
		"\"=\"\"0000001750\"\"\"\n320193.0\n":        both,
		"sep=;\nname;cik\nA, Inc;1750\nB;320193\n":   both,
		"Name\tIssuer CIK\n\t1750\nCaf\xe9\t320193":  both,
		"My CIKs,,\n,,\n,cik,n\n0,1750,7\n1,320193,": both,

		"cik\n320,193\n":               "line 2 has 2 values",
		"cik\n\"320,193\"\n":           `line 2: "320,193" is not a CIK`,
		"1750,7\n320193,8\n":           "line 1 has 2 values",
		"name,cik\nA,1750\nB,\n":       "line 3 has no cik",
		"name,cik\nA,1750\nTotal,1750": "line 3 is a row of totals",
		"1750\n#N/A\n":                 `line 2: "#N/A" is not a CIK`,
		"1750\n3.20193E+05\n":          "line 2: ",
		"issuer_cik,owner_cik\n1,2\n":  "several columns",
		"cik,name\n1750,\"A\n320193,B": "line 2",
		"PK\x03\x04\x14\x00":           "not plain text",
	} {
		path := filepath.Join(t.TempDir(), "list.csv")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		var got string
		app := &cli.Command{Flags: companyFlags(), Action: func(_ context.Context, c *cli.Command) error {
			ciks, err := list(c, "cik", parseCIK)
			got = fmt.Sprintf("%d", ciks)
			return err
		}}
		if err := app.Run(t.Context(), []string{"edgaretl", "--cik", "@" + path}); err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}
