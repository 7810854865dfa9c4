"""What a move costs: real games through the public protocol, beside a floor and a rival."""
