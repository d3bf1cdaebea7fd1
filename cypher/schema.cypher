// Kith's constraints. Every import runs this file; run it yourself before loading a graph by hand.
CREATE CONSTRAINT protein_id IF NOT EXISTS FOR (p:Protein) REQUIRE p.id IS UNIQUE;
CREATE CONSTRAINT go_term_id IF NOT EXISTS FOR (t:GOTerm) REQUIRE t.id IS UNIQUE;
CREATE CONSTRAINT category_key IF NOT EXISTS FOR (c:FunctionalCategory) REQUIRE (c.vocabulary, c.id) IS UNIQUE;
CREATE CONSTRAINT domain_id IF NOT EXISTS FOR (d:Domain) REQUIRE d.id IS UNIQUE;
