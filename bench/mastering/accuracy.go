package main

import (
	"cmp"
	"context"
	"database/sql"
	_ "embed"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"edgaretl/etl/mdm"
	"edgaretl/etl/mdm/mdmtest"
	"edgaretl/etl/normalize"
	"edgaretl/etl/table"
	"edgaretl/etl/warehouse"
)

//go:embed links.sql
var linksSQL string

type link struct {
	cik table.ID
	lei string
}

// sample is a folder of real records with known links, as docs/mastering.md describes it.
type sample struct {
	filers, formerNames, registered, labels []map[string]string
}

// accuracy runs the name rules on a sample whose identifiers are withheld, and fails if they fall short of the baseline.
func accuracy(ctx context.Context, folder, scratch string, out io.Writer) error {
	var s sample
	for name, rows := range map[string]*[]map[string]string{
		"sec_entities": &s.filers, "former_names": &s.formerNames, "gleif_entities": &s.registered, "cik_lei": &s.labels,
	} {
		var err error
		if *rows, err = readCSV(filepath.Join(folder, name+".csv")); err != nil {
			return err
		}
	}
	links := map[string][]link{}
	err := withWarehouse(ctx, warehouse.Folder(scratch), func(w *warehouse.Warehouse) error {
		if err := s.load(ctx, w, filepath.Join(scratch, "lei2.csv")); err != nil {
			return err
		}
		if _, err := mdm.Run(ctx, w, mdm.Options{}); err != nil {
			return err
		}
		return warehouse.Query(ctx, w, linksSQL, func(rows *sql.Rows) (err error) {
			for err == nil && rows.Next() {
				var method string
				var l link
				err = rows.Scan(&method, &l.cik, &l.lei)
				links[method] = append(links[method], l)
			}
			return err
		})
	})
	if err != nil {
		return err
	}
	baseline, ours := s.score(out, "exact name", links["baseline"]), s.score(out, "edgaretl", links["rules"])
	fmt.Fprintf(out, "%d SEC rows against %d LEIs, under 1%% of GLEIF: a regression check, too small to prove a precision.\n", len(s.filers), len(s.registered))
	if ours.wrong > 0 || ours.right < baseline.right {
		return errors.New("the rules make a wrong link, or find fewer than the baseline")
	}
	return nil
}

func readCSV(path string) (rows []map[string]string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	lines, err := csv.NewReader(file).ReadAll()
	for _, line := range lines[min(1, len(lines)):] {
		row := map[string]string{}
		for i, name := range lines[0] {
			row[name] = line[i]
		}
		rows = append(rows, row)
	}
	return rows, err
}

func cikOf(row map[string]string) table.ID {
	cik, _ := strconv.ParseInt(row["cik"], 10, 64)
	return table.ID(cik)
}

// load takes a submissions row as a filer, and any other as a filing's mention.
func (s sample) load(ctx context.Context, w *warehouse.Warehouse, gleifPath string) error {
	former := map[table.ID][]string{}
	for _, row := range s.formerNames {
		former[cikOf(row)] = append(former[cikOf(row)], row["name"])
	}
	rows := mdmtest.NewRows()
	for i, row := range s.filers {
		at := normalize.Address{Street1: row["street1"], Street2: row["street2"], City: row["city"], Place: row["state"], PostalCode: row["zip"]}
		if cik := cikOf(row); row["source"] == "submissions" {
			rows.Filer(mdmtest.Filer{CIK: cik, Name: row["name"], FormerNames: former[cik], Jurisdiction: row["state_of_incorporation"], Address: at})
		} else {
			rows.Mention(mdmtest.Mention{Filing: int64(i), Position: 1, CIK: cik, Subject: cik, Company: row["name"], Address: at})
		}
	}
	var records []mdmtest.Registered
	for _, row := range s.registered {
		records = append(records, mdmtest.Registered{
			LEI: row["lei"], Name: row["legal_name"], FormerNames: strings.Split(row["other_names"], " | "), Jurisdiction: row["jurisdiction"],
			Status: row["registration_status"], HQ: gleifAddress(row, "hq_"), Legal: gleifAddress(row, "legal_"),
		})
	}
	if err := errors.Join(rows.Flush(ctx, w), mdmtest.WriteGLEIF(gleifPath, slices.Values(records))); err != nil {
		return err
	}
	return loadGLEIF(ctx, w, gleifPath)
}

func gleifAddress(row map[string]string, prefix string) normalize.Address {
	first, more, _ := strings.Cut(row[prefix+"lines"], " | ")
	return normalize.Address{
		Street1: first, Street2: more, City: row[prefix+"city"], Place: cmp.Or(row[prefix+"region"], row[prefix+"country"]), PostalCode: row[prefix+"postal"],
	}
}

type score struct{ right, wrong, unlabelled int }

// score counts a link as wrong if the labels give its CIK or its LEI to another.
func (s sample) score(out io.Writer, method string, links []link) (result score) {
	isTrue, hasCIK, hasLEI, findable := map[link]bool{}, map[table.ID]bool{}, map[string]bool{}, 0
	for _, row := range s.labels {
		if row["lei_valid"] == "1" {
			isTrue[link{cikOf(row), row["lei"]}], hasCIK[cikOf(row)], hasLEI[row["lei"]] = true, true, true
		}
		if row["sec_present"] == "1" && row["gleif_present"] == "1" {
			findable++
		}
	}
	for _, l := range links {
		switch {
		case isTrue[l]:
			result.right++
		case hasCIK[l.cik] || hasLEI[l.lei]:
			result.wrong++
			fmt.Fprintf(out, "  %s is wrong to link CIK %d to %s\n", method, l.cik, l.lei)
		default:
			result.unlabelled++
		}
	}
	fmt.Fprintf(out, "%-10s  precision %d/%d  recall %d/%d = %.3f  and %d links that no label judges\n",
		method, result.right, result.right+result.wrong, result.right, findable, float64(result.right)/float64(findable), result.unlabelled)
	return result
}
