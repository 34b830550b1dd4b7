{{- /* Over a and b, whose surnames and initials are equal: each given name is equal, an initial of the other, or missing. */ -}}
(
    (a.first_name = b.first_name or least(length(a.first_name), length(b.first_name)) = 1)
    and (
        a.middle_name = b.middle_name or a.middle_name = '' or b.middle_name = ''
        or a.middle_name = b.middle_name[1] or a.middle_name[1] = b.middle_name
    )
)
{{- "" -}}
