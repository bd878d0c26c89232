class Skiff { Vector2 drift = new-1.5f; }
