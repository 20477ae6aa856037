<rules/>
