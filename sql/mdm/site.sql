{{- /* An address as evidence: its street line without the suite, and its postal code. The dot prefixes the columns. */ -}}
split_part(
    if({{.}}street1[1] > '9' and {{.}}street2[1] <= '9', {{.}}street2, {{.}}street1), ' STE ', 1
) || ', ' || coalesce({{.}}postal_code, {{.}}city)
{{- "" -}}
