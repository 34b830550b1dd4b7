package edgar

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"edgaretl/etl/table"
	"edgaretl/internal/testkit"
)

// agreesWithEncodingJSON holds the faster decoder to the standard one's result, or to failing where that does.
func agreesWithEncodingJSON[T any](t *testing.T, body []byte) {
	t.Helper()
	var got, want T
	err, wantErr := decodeJSON(body, &got), json.Unmarshal(body, &want)
	if (err != nil) != (wantErr != nil) || err == nil && !reflect.DeepEqual(got, want) {
		t.Fatalf("error %v, want %v, or the values differ, for ...%s", err, wantErr, body[max(len(body)-80, 0):])
	}
}

func TestEveryCutOfAJSONFileIsNoticed(t *testing.T) {
	for path, check := range map[string]func(*testing.T, []byte){
		"submissions/CIK0009900001.json":           agreesWithEncodingJSON[Submissions],
		"api/xbrl/companyfacts/CIK0009900001.json": agreesWithEncodingJSON[CompanyFacts],
	} {
		body, err := os.ReadFile(testkit.Root("testdata", "edgar", path))
		if err != nil {
			t.Fatal(err)
		}
		for size := range len(body) + 1 {
			check(t, body[:size])
		}
		check(t, append(body, body...))
	}
}

func TestRealJSONIsReadAsEncodingJSONReadsIt(t *testing.T) {
	paths, err := filepath.Glob(testkit.Corpus(t, "sec", "*", "CIK*.json"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files: %v", err)
	}
	for _, path := range paths {
		body, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		map[Kind]func(*testing.T, []byte){
			SubmissionsJSON: agreesWithEncodingJSON[Submissions], PageJSON: agreesWithEncodingJSON[FilingList], FactsJSON: agreesWithEncodingJSON[CompanyFacts],
		}[KindOf(body)](t, body)
	}
}

func TestAccessionIn(t *testing.T) {
	for path, want := range map[string]string{
		"/data/320193/000032019324000123/primary_doc.xml":    "0000320193-24-000123",
		"/0000000001-20-000001/0000320193-24-000123.xml":     "0000320193-24-000123",
		"/4/0000320193-24-000123/wk-form4_1704236402123.xml": "0000320193-24-000123",
		"/0000320193240001234.xml":                           "",
		"/320193/form4.xml":                                  "",
	} {
		if got := AccessionIn(path); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestParseDayAgreesWithTimeParse(t *testing.T) {
	texts := []string{"", "01/02/2024", "2024-1-2", "20240102", "2024-01-0x"}
	for n := range 3 * 14 * 33 {
		texts = append(texts, fmt.Sprintf("%d-%02d-%02d", []int{1900, 2023, 2024}[n%3], n/3%14, n/3/14))
	}
	for _, text := range texts {
		want, wantErr := time.Parse(time.DateOnly, text)
		if got, err := ParseDay(text); (err != nil) != (wantErr != nil) || err == nil && got != table.DateOf(want) {
			t.Errorf("%q: got %s, %v", text, got, err)
		}
	}
}
