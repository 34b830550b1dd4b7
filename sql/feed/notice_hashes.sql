select sha256 as value from feed_notices;
