package edgar

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"edgaretl/etl/table"
)

// Tickers maps symbols, as TickerKey spells them, to CIKs.
type Tickers map[string]table.ID

// TickerKey spells a symbol as the SEC does: brk.b is BRK-B.
func TickerKey(symbol string) string { return classSeparators.Replace(strings.ToUpper(symbol)) }

var classSeparators = strings.NewReplacer(".", "-", "/", "-")

// GetTickers reads the SEC's ticker files, that of funds last, until it has all the wanted symbols.
func GetTickers(ctx context.Context, from Source, wanted []string) (Tickers, error) {
	all := Tickers{}
	isUnknown := func(symbol string) bool { return all[TickerKey(symbol)] == 0 }
	for _, file := range []struct {
		path   string
		decode func([]byte) (Tickers, error)
	}{
		{"files/company_tickers.json", readTickerObjects},
		{"files/company_tickers_exchange.json", readTickerTable},
		{"files/company_tickers_mf.json", readTickerTable},
	} {
		tickers, err := read(ctx, from, file.path, file.decode)
		if err != nil && (len(all) == 0 || !errors.Is(err, ErrMissing)) {
			return nil, err
		}
		for symbol, cik := range tickers {
			all[symbol] = cmp.Or(all[symbol], cik)
		}
		if !slices.ContainsFunc(wanted, isUnknown) {
			break
		}
	}
	return all, nil
}

func readTickerObjects(body []byte) (Tickers, error) {
	var rows map[string]struct {
		CIK    JSONCIK `json:"cik_str"`
		Ticker string
	}
	err := json.Unmarshal(body, &rows)
	tickers := Tickers{}
	for _, row := range rows {
		tickers[TickerKey(row.Ticker)] = row.CIK.ID
	}
	return tickers, err
}

func readTickerTable(body []byte) (Tickers, error) {
	var file struct {
		Fields []string
		Data   [][]any
	}
	if err := json.Unmarshal(body, &file); err != nil {
		return nil, err
	}
	cikAt, symbolAt := slices.Index(file.Fields, "cik"), max(slices.Index(file.Fields, "ticker"), slices.Index(file.Fields, "symbol"))
	if cikAt < 0 || symbolAt < 0 {
		return nil, errors.New("not a ticker file")
	}
	tickers := Tickers{}
	for _, row := range file.Data {
		if len(row) == len(file.Fields) {
			cik, _ := row[cikAt].(float64)
			symbol, _ := row[symbolAt].(string)
			tickers[TickerKey(symbol)] = table.ID(cik)
		}
	}
	return tickers, nil
}
