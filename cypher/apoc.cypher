// Loads the files of csv/ from the server's import directory into an empty database.
// It needs APOC Core, and apoc.import.file.enabled=true in apoc.conf.
CALL apoc.import.csv(
  [{fileName: 'file:///proteins.csv', labels: ['Protein']},
   {fileName: 'file:///terms.csv', labels: ['Term', 'GOTerm']}],
  [{fileName: 'file:///parents.csv', type: 'IS_A'},
   {fileName: 'file:///annotations.csv', type: 'ANNOTATED_WITH'},
   {fileName: 'file:///interactions.csv', type: 'INTERACTS'}],
  {})
YIELD nodes, relationships
RETURN nodes, relationships;
