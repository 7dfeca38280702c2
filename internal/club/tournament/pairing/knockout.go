package pairing

// Bracket returns the number of tables in each round of a knockout of n, in which each table's winner goes on.
// Only the first round has byes, and only at tables of two.
func Bracket(n, size int) (tables []int) {
	if size == 2 {
		full := 2
		for full < n {
			full *= 2
		}
		n = full
	}
	for n > 1 {
		n = TablesFor(n, size)
		tables = append(tables, n)
	}
	return tables
}

// Knockout returns the first round for two or more players in the order of the draw.
func Knockout(drawn []int, size int) [][]int { return split(drawn, Bracket(len(drawn), size)[0]) }

// Feeds returns the index of the table to which the winner of a table goes, between rounds with from and to tables.
func Feeds(table, from, to int) int { return table * to / from }
