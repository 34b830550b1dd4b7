{{- /* Over a row of roles and its filer: the filer's submissions give every field that the role does, so it wins none. */ -}}
(
    filer.name is not null
    and (roles.jurisdiction is null or filer.jurisdiction is not null)
    and (roles.address_id is null or filer.address_id is not null)
    and (roles.phone_id is null or filer.phone_id is not null)
)
{{- "" -}}
