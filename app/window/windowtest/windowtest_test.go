package windowtest

import (
	"fmt"
	"strings"
	"testing"
)

func TestMain(m *testing.M) { Main(m) }

func TestServingSurvivesSkipsAndPanics(t *testing.T) {
	t.Run("skip", func(t *testing.T) {
		Do(func() { t.SkipNow() })
		t.Error("the test went on after its skip")
	})
	t.Run("panic", func(t *testing.T) {
		defer func() {
			if message := fmt.Sprint(recover()); !strings.HasPrefix(message, "broken") {
				t.Errorf("recovered %q", message)
			}
		}()
		Do(func() { panic("broken") })
	})
	served := false
	Do(func() { served = true })
	if !served {
		t.Error("the call was not made")
	}
}
