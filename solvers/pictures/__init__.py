"""What the readers of pictures share. They need Pillow and OpenCV, so they are imported late."""
