package main

import "testing"

func TestTriple(t *testing.T) {
	if triple() != 42 {
		t.Fatal(triple())
	}
}
