"""What a kind says about a judge's problem, so that students' programs can be tested on it."""
