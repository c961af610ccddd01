"""What commands do. An action is a plain function of one `Transaction`: it checks, calls rules and writes."""
