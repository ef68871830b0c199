"""What a server's threads and worker processes share: claims, finished work and counts."""
