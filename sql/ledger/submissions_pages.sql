select * from submissions_pages;
