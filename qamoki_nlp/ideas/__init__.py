"""How strongly two words are associated, and the evidence for it."""
