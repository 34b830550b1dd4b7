select cik as value from fetch_failures where cik is not null;
