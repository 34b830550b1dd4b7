select distinct form as value from filing_parties;
