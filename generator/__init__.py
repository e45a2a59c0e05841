"""Requirements to scenarios: criteria, plan, wording, proof and regeneration."""
