package csvcell

import (
	"math"
	"testing"
)

func TestNamesStayText(t *testing.T) {
	for name, want := range map[string]string{
		"": "", "bat": "bat", "a=b": "a=b", "蝙蝠": "蝙蝠",
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@sum": "'@sum", "\t=1": "'\t=1", "'=1": "''=1",
	} {
		if got := Text(name); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}

func TestNumbersArePlain(t *testing.T) {
	for want, n := range map[string]float32{"0.1": 0.1, "-2": -2, "1000000000": 1e9, "0": float32(math.Copysign(0, -1))} {
		if got := Number(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
