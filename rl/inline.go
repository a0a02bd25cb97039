package rl

// In Go's wasm a call is dear, and so is every branch that is taken: an if
// costs a jump even when its body is skipped. So each helper on a step's path
// tries the usual case first, returns from it, and leaves the rest to a call.
//
// The compiler inlines only small functions, but it inlines a function literal
// that is called once at ten times that size. A helper therefore hands its body
// to one of these, and each rule compiles to a single loop.
// TestRulesCompileToSingleLoops fails if that stops being so.

func inline(body func()) { body() }

func inlined[T any](body func() T) T { return body() }

// inlineWithin is inline for a helper of helpers. The compiler would take one
// inline within another for recursion.
func inlineWithin(body func()) { body() }
