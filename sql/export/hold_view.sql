-- A view is computed once, however many files it fills.
create or replace temp table held_view as from {{name .view}};
