"""Agreeing on one log: what each entry must prove, shared dice, and Paxos."""
