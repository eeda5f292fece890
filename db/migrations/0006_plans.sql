-- A seat keeps its player's plan, and what their plans stop for.

ALTER TABLE seats ADD COLUMN planning TEXT NOT NULL DEFAULT '{}';
