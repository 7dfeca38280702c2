package dice

import (
	"slices"
	"strings"
	"testing"
)

// The known answers come from openssl:
//
//	printf %s "$SECRET" | openssl dgst -sha256
//	printf %s "ada,bo_2:1:0" | openssl dgst -sha256 -hmac "$SECRET"
const secret = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"

func TestHashMatchesOpenSSL(t *testing.T) {
	if got := Hash(secret); got != "6c86c6aac5fb24bcf5d9939cb7d7d5645ce39418f449e03b262dd4fa14b4b92b" {
		t.Errorf("the hash is %s", got)
	}
}

func TestRollsMatchOpenSSL(t *testing.T) {
	for _, known := range []struct {
		seeds []string
		rolls []int
	}{
		{nil, []int{3, 2, 5, 1, 1, 2}}, // The third starts fd 94, and fd is skipped.
		{[]string{"ada", "bo_2"}, []int{5, 4, 3, 4, 1, 4}},
	} {
		var rolls []int
		for n := range known.rolls {
			rolls = append(rolls, Roll(secret, known.seeds, n+1))
		}
		if !slices.Equal(rolls, known.rolls) {
			t.Errorf("seeds %q give %v, want %v", known.seeds, rolls, known.rolls)
		}
	}
}

func TestEveryFaceHasAsManyBytes(t *testing.T) {
	var bytesFor [Faces + 1]int
	for b := range 256 {
		roll, _ := firstFairRoll([]byte{byte(b)})
		bytesFor[roll]++
	}
	if bytesFor != [...]int{4, 42, 42, 42, 42, 42, 42} {
		t.Errorf("bytes that are skipped, and that give 1 to 6: %v", bytesFor)
	}
}

func TestSecretsAreLongAndDiffer(t *testing.T) {
	if a, b := NewSecret(), NewSecret(); len(a) != 64 || a == b {
		t.Errorf("the secrets are %s and %s", a, b)
	}
}

func TestSeedsCannotBeMistakenForSeparators(t *testing.T) {
	for seed, sound := range map[string]bool{
		"a": true, "Az-09_": true, strings.Repeat("x", 64): true,
		"": false, "a,b": false, "a:1": false, "a b": false, "a\n": false, "ż": false, strings.Repeat("x", 65): false,
	} {
		if err := CheckSeed(seed); (err == nil) != sound {
			t.Errorf("CheckSeed(%q) = %v", seed, err)
		}
	}
}
