package cli

import "testing"

func TestTestNamesEachMiss(t *testing.T) {
	inScratch(t)
	succeed(t, "new game --set spawners.main.count=20")
	wantIn(t, succeed(t, "test game").stderr, "no take expects anything")

	write(t, "game/takes/calm.toml", "ticks = 5\n[expect]\nagents = { min = 20, max = 20 }\ndamage_taken.max = 0\n")
	wantIn(t, succeed(t, "test game").stdout, "ok: calm\n1 passed, 0 failed")

	write(t, "game/takes/greedy.toml", "ticks = 5\n[expect]\nkills = { min = 100 }\nagents = { max = 3 }\n")
	got := call(t.Context(), nil, "test game")
	wantIn(t, got.stdout, "takes/greedy.toml:3: takes.greedy.expect.kills: is 0, but must be at least 100",
		"is 20, but must be at most 3", "1 passed, 1 failed")
	result := decode[testResult](t, call(t.Context(), nil, "test game --json").stdout)
	if got.status != statusFailed || len(result.Takes) != 2 || len(result.Takes[1].Misses) != 2 || result.Takes[0].Agents != 20 {
		t.Errorf("got the status %d and %+v", got.status, result)
	}
}
