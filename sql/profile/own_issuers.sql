-- Looked up apart: as a subquery of own_trades.sql it would not narrow insider_trades.
select distinct issuer_cik as value from ownership_owners where cik = $cik and issuer_cik is not null;
