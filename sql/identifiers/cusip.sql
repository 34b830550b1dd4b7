{{- /* The CUSIP in a column of free text, or NULL. Filers add spaces and dashes, and type zeros or words where there is none. */ -}}
nullif(regexp_extract(translate(upper({{.}}), ' -', ''), '^(?:0{9}|9{9}|([0-9A-Z*@#]{8}[0-9]))$', 1), '')
