{{- /* Over two rows of temp.whereabouts, a and b. Where one gives no jurisdiction, they must have a country in common. */ -}}
coalesce(
    if(
        a.country is not null and b.country is not null,
        a.country <> b.country or a.region <> b.region,
        coalesce(a.country, a.address_country) is not null and coalesce(b.country, b.address_country) is not null
        and not list_has_any([a.country, a.address_country], [b.country, b.address_country])
    ),
    false
)
{{- "" -}}
