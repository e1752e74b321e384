"""What travels between devices: packets, room codes and invitations."""
