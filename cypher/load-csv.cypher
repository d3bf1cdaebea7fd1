// Loads the example's three files from the server's import directory. Run schema.cypher first.
// Running it again changes nothing. In Neo4j Browser, put :auto before a statement that has IN TRANSACTIONS.

// OBO: each line is read as one cell, and the lines are cut into stanzas. Only is_a links are followed.
LOAD CSV FROM 'file:///example.obo' AS row FIELDTERMINATOR '\t'
WITH collect(row[0]) AS lines
WITH lines, [i IN range(0, size(lines) - 1) WHERE lines[i] STARTS WITH '['] + size(lines) AS starts
UNWIND range(0, size(starts) - 2) AS s
WITH lines[starts[s]..starts[s + 1]] AS stanza
WHERE stanza[0] = '[Term]' AND NOT 'is_obsolete: true' IN stanza
MERGE (term:GOTerm {id: [line IN stanza WHERE line STARTS WITH 'id: ' | substring(line, 4)][0]})
SET term:Term, term.name = [line IN stanza WHERE line STARTS WITH 'name: ' | substring(line, 6)][0]
FOREACH (id IN [line IN stanza WHERE line STARTS WITH 'is_a: ' | split(line, ' ')[1]] |
  MERGE (parent:GOTerm {id: id})
  MERGE (term)-[:IS_A]->(parent));

// GAF: the second column is the protein's id. Kith itself leaves out ND rows and honours NOT in the qualifier.
LOAD CSV FROM 'file:///example.gaf' AS row FIELDTERMINATOR '\t'
WITH row WHERE NOT row[0] STARTS WITH '!'
CALL (row) {
  MATCH (term:GOTerm {id: row[4]})
  MERGE (protein:Protein {id: row[1]})
  SET protein.symbol = row[2], protein.name = row[9]
  MERGE (protein)-[:ANNOTATED_WITH {evidence: row[6], qualifier: coalesce(row[3], '')}]->(term)
} IN TRANSACTIONS OF 10000 ROWS;

// Interactions: one relationship a pair is enough, in either direction.
LOAD CSV WITH HEADERS FROM 'file:///example.interactions.tsv' AS row FIELDTERMINATOR '\t'
CALL (row) {
  MERGE (a:Protein {id: row.protein1})
  MERGE (b:Protein {id: row.protein2})
  MERGE (a)-[interaction:INTERACTS]-(b)
  SET interaction.weight = toFloat(row.weight)
} IN TRANSACTIONS OF 10000 ROWS;
