-- What a golden copy does not have is gone, unless a later publication brought it.
delete from {{name .table}} where published_at is null or published_at < $published_at;
